import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Result } from './measure.js';
import type { Scatter } from './spread.js';

const BEST_KNOWN = /handfeel|IWSDK|Unity|Interaction SDK|SteamVR|Three around|Godot|Newport/;
const colourOf = ({ name }: { name: string }): string => (name === 'handfeel' ? '#d9480f' : '#4c6a8c');

/** A file that reads the same on a light page and a dark one. */
function draw(options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  const svg = Plot.plot({ document, width: 860, ...options });
  svg.setAttribute('style', 'background:#fff;color:#222;font-size:13px');
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${svg.outerHTML.replace(/(\.\d\d)\d+/g, '$1')}\n`;
}

export function errorChart(results: Result[]): string {
  const bars = results.flatMap(({ name: condition, ours, peers }) =>
    [ours, ...peers].map(({ name, error }) => ({ condition, name, median: 100 * error[0] })),
  );
  const first = bars.filter(({ condition }) => condition === results[0].name).sort((a, b) => a.median - b.median);
  const place = { x: 'median', y: 'name', fx: 'condition' };
  return draw({
    height: 400,
    marginLeft: 175,
    marginTop: 36,
    marginBottom: 48,
    x: {
      label: 'Median error of the velocity, % (peers at their best gain)',
      labelAnchor: 'center',
      labelArrow: false,
      insetRight: 34,
      ticks: 3,
      grid: true,
    },
    y: { label: null, domain: first.map(({ name }) => name), tickSize: 0 },
    fx: { label: null, domain: results.map(({ name }) => name) },
    marks: [
      Plot.barX(bars, { ...place, fill: colourOf }),
      Plot.text(bars, {
        ...place,
        text: ({ median }) => median.toFixed(median < 10 ? 1 : 0),
        textAnchor: 'start',
        dx: 4,
      }),
    ],
  });
}

/** A square of floor for each method, seen from above with the throw going up the page. */
export function landingChart(scatters: Scatter[]): string {
  const panels = scatters
    .filter(({ name }) => BEST_KNOWN.test(name))
    .map((scatter, i) => ({ ...scatter, column: i % 4, row: Math.floor(i / 4) }));
  const dots = panels.flatMap((panel) => panel.misses.map(([x, , z]) => ({ ...panel, across: x, along: -z })));
  const reach = Math.ceil(Math.max(...dots.flatMap(({ across, along }) => [Math.abs(across), Math.abs(along)])));
  const axis = { domain: [-reach, reach], ticks: 4, grid: true, labelAnchor: 'center', labelArrow: false } as const;
  const facet = { fx: 'column', fy: 'row' };
  return draw({
    height: 460,
    marginLeft: 52,
    marginRight: 12,
    marginTop: 12,
    marginBottom: 50,
    x: { ...axis, label: 'Metres to the side of the true landing' },
    y: { ...axis, label: 'Metres beyond it' },
    fx: { axis: null, padding: 0.08 },
    fy: { axis: null, padding: 0.08 },
    marks: [
      Plot.frame({ stroke: '#bbb' }),
      Plot.dot(dots, { ...facet, x: 'across', y: 'along', r: 2, fill: colourOf, fillOpacity: 0.6 }),
      Plot.dot([0], { x: 0, y: 0, r: 16, stroke: '#222', strokeWidth: 0.7 }),
      Plot.text(panels, { ...facet, text: 'name', frameAnchor: 'top-left', dx: 6, dy: 6, fontWeight: 'bold' }),
    ],
  });
}
