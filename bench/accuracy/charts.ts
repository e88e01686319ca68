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

export function landingChart(scatters: Scatter[]): string {
  const shown = scatters.filter(({ name }) => BEST_KNOWN.test(name));
  const dots = shown.flatMap(({ name, misses }) =>
    misses.map(([across, , along]) => ({ name, across, along: -along })),
  );
  return draw({
    height: 620,
    marginLeft: 175,
    marginRight: 40,
    marginBottom: 48,
    x: {
      label: 'Metres short of (−) or beyond (+) the true landing, seen from above',
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
      nice: true,
    },
    y: { label: null, axis: 'right', ticks: [-1, 0, 1], tickFormat: (metres) => `${metres} m`, inset: 8 },
    fy: { label: null, domain: shown.map(({ name }) => name), axis: 'left', padding: 0.15 },
    marks: [
      Plot.frame({ stroke: '#ccc' }),
      Plot.dot(dots, { x: 'along', y: 'across', fy: 'name', r: 3, fill: colourOf, fillOpacity: 0.55 }),
      Plot.dot([0], { x: 0, y: 0, symbol: 'plus', r: 6, stroke: '#000' }),
    ],
  });
}
