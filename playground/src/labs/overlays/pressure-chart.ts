import type { Side } from 'handfeel';
import { element } from '../../stage/element.js';
import { font } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import type { ChartControl } from '../controls.js';
import { theme } from '../theme.js';
import { createPressureHistory, type PressureHistory, SPAN } from './pressure-history.js';

const WIDTH = 720;
const HEIGHT = 260;
const PLOT = { left: 46, right: WIDTH - 14, top: 74, bottom: HEIGHT - 34 };
const LINES = [
  { field: 'peak', name: 'peak', color: theme.peak, dash: [3, 6] },
  { field: 'releaseBelow', name: 'lets go below', color: theme.threshold, dash: [12, 7] },
  { field: 'value', name: 'pressure', color: theme.text, dash: [] },
] as const;

const heightOf = (value: number): number => PLOT.bottom - value * (PLOT.bottom - PLOT.top);

function write(pen: CanvasRenderingContext2D, text: string, x: number, y: number, color: string, align = 'left'): void {
  pen.fillStyle = color;
  pen.textAlign = align as CanvasTextAlign;
  pen.fillText(text, x, y);
}

function drawFrame(pen: CanvasRenderingContext2D, side: Side): void {
  pen.fillStyle = theme.well;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.font = `600 22px ${font}`;
  pen.textBaseline = 'middle';
  for (const level of [0, 0.5, 1]) {
    pen.fillStyle = theme.control;
    pen.fillRect(PLOT.left, heightOf(level) - 1, PLOT.right - PLOT.left, 2);
    write(pen, String(level), PLOT.left - 6, heightOf(level), theme.muted, 'right');
  }
  let x = PLOT.left;
  for (const { name, color } of LINES.toReversed()) {
    write(pen, name, x, 22, color);
    x += pen.measureText(name).width + 28;
  }
  write(pen, `${side} hand, ${SPAN} s`, PLOT.right, 22, theme.muted, 'right');
}

function drawHistory(pen: CanvasRenderingContext2D, { samples, marks }: PressureHistory): void {
  const end = samples.at(-1)?.time;
  if (end === undefined) {
    write(pen, 'Grab something to see its pressure', WIDTH / 2, heightOf(0.75), theme.muted, 'center');
    return;
  }
  const xOf = (time: number) => PLOT.right - ((end - time) / SPAN) * (PLOT.right - PLOT.left);
  for (const { kind, time } of marks) {
    const color = kind === 'grab' ? theme.grab : theme.accent;
    const x = Math.min(Math.max(xOf(time), PLOT.left), WIDTH - 50);
    write(pen, kind, x, kind === 'grab' ? PLOT.top - 20 : PLOT.bottom + 19, color, 'center');
    pen.fillRect(xOf(time) - 1.5, PLOT.top - 5, 3, PLOT.bottom - PLOT.top + 10);
  }
  pen.lineJoin = 'round';
  pen.lineWidth = 4;
  for (const { field, color, dash } of LINES) {
    pen.strokeStyle = color;
    pen.setLineDash(dash);
    pen.beginPath();
    let joined = false;
    for (const sample of samples) {
      const drawn = field === 'value' || sample.closed;
      if (drawn) pen[joined ? 'lineTo' : 'moveTo'](xOf(sample.time), heightOf(sample[field]));
      joined = drawn;
    }
    pen.stroke();
  }
}

export interface PressureChart extends ChartControl {
  clear(): void;
}

/** The live chart of the hand that pressed last, but for an `ignored` one. It is only painted when a panel asks. */
export function createPressureChart(stage: Stage, ignored: (side: Side) => boolean): PressureChart {
  const { hands } = stage;
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const histories = { left: createPressureHistory(), right: createPressureHistory() };
  let side: Side = 'right';
  let time = 0;
  let version = 0;
  let painted = -1;

  hands.on('frame', (frame) => {
    time = frame.time;
  });
  for (const kind of ['grab', 'release'] as const) {
    hands.on(kind, (event) => {
      if (event.player !== hands.player) return;
      side = event.hand;
      histories[side].marks.push({ kind, time: event.time });
    });
  }
  stage.onFrame(() => {
    const left = !ignored('left') && histories.left.add(time, hands.player.left.pressure);
    const right = !ignored('right') && histories.right.add(time, hands.player.right.pressure);
    if (left !== right) side = left ? 'left' : 'right';
    if (left || right) version++;
  });

  return {
    type: 'chart',
    label: 'Pressure chart',
    help: 'It stands still shortly after you let go. The release mark is when the fingers began to open.',
    canvas,
    clear() {
      histories.left = createPressureHistory();
      histories.right = createPressureHistory();
      version++;
    },
    draw() {
      if (painted !== version) {
        drawFrame(pen, side);
        drawHistory(pen, histories[side]);
      }
      painted = version;
      return version;
    },
  };
}
