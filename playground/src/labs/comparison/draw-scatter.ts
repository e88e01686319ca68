import { MathUtils } from 'three';
import { font } from '../../stage/palette.js';
import { theme } from '../theme.js';
import { medianMiss, type Scatter } from './scatter.js';

/** Each method has a square field of this many pixels. */
const FIELD = 240;
const COLUMNS = 3;
export const SIZE = { width: COLUMNS * FIELD, height: 2 * FIELD };
/** Where in its field the swing was meant to land. Misses mostly fall short. */
const MEANT = { x: FIELD / 2, y: 100 };
const PIXELS_PER_METRE = 50;
const RING_METRES = [0.5, 1];
const HEADING = 42;
const DOT = 3.5;
const MARGIN = 8;

function circle(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

function drawField(pen: CanvasRenderingContext2D, scatter: Scatter, method: string): void {
  pen.strokeStyle = theme.hover;
  pen.lineWidth = 2;
  pen.strokeRect(0, 0, FIELD, FIELD);
  for (const metres of RING_METRES) {
    circle(pen, MEANT.x, MEANT.y, metres * PIXELS_PER_METRE);
    pen.stroke();
  }

  pen.font = `700 26px ${font}`;
  pen.textAlign = 'left';
  pen.fillStyle = theme.text;
  pen.fillText(method, MARGIN, 30);
  pen.textAlign = 'right';
  pen.fillStyle = theme.accent;
  pen.fillText(`${medianMiss(scatter, method).toFixed(2)} m`, FIELD - MARGIN, 30);

  for (const landing of scatter.landings[method]) {
    const miss = landing.clone().sub(scatter.meant).multiplyScalar(PIXELS_PER_METRE);
    const [x, y] = [MEANT.x + miss.x, MEANT.y + miss.z];
    const [shownX, shownY] = [MathUtils.clamp(x, MARGIN, FIELD - MARGIN), MathUtils.clamp(y, HEADING, FIELD - MARGIN)];
    // One that falls outside the field is drawn at its edge, in red.
    pen.fillStyle = `${shownX === x && shownY === y ? theme.accent : theme.threshold}b0`;
    circle(pen, shownX, shownY, DOT);
    pen.fill();
  }
}

/** A field for each method, seen from above, with the throws coming up from below. */
export function drawScatter(pen: CanvasRenderingContext2D, scatter: Scatter): void {
  pen.fillStyle = theme.well;
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  for (const [index, method] of Object.keys(scatter.landings).entries()) {
    pen.save();
    pen.translate(FIELD * (index % COLUMNS), FIELD * Math.floor(index / COLUMNS));
    drawField(pen, scatter, method);
    pen.restore();
  }
}
