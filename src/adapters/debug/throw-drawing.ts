import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { type Settings, settingRules } from '../../settings/settings.js';
import { reestimate } from '../../throwing/reestimate.js';
import type { Release } from '../../throwing/release.js';
import type { Lines } from './lines.js';

/** What one colour in the drawing of a throw stands for. */
export interface LegendEntry {
  /** As `#rrggbb`. */
  color: string;
  text: string;
}

/** A release, and what was true when it was made. */
export interface Throw {
  release: Release;
  settings: Pick<Settings, 'estimator' | 'floorHeight'>;
  gravity: Vec3;
}

interface Arc {
  name: string;
  color: number;
  velocity: Vec3;
  points: Vec3[];
}

const MEASURED = 0xff2a2a;
const USED = 0xffe000;
const OTHERS = [0xffffff, 0xff8ad8, 0x3d9bff, 0x19e0d0, 0xb388ff, 0xff9a3d];
/** An arrow is as long as the way gone in this many seconds. */
const ARROW_SECONDS = 0.05;
const ARC_PIECES = 72;
/** For an arc that never comes down to the floor. */
const OPEN_ARC_SECONDS = 1;
/** In the player's metres. */
const LANDING_HEIGHT = 0.07;

const tip = /* @__PURE__ */ createVec3();

/** Free flight to the floor, with no drag and nothing in the way. */
function traceArc({ release: { position }, settings, gravity }: Throw, velocity: Vec3): Vec3[] {
  const pull = -gravity[1];
  const toFloor = (velocity[1] + Math.sqrt(velocity[1] ** 2 + 2 * pull * (position[1] - settings.floorHeight))) / pull;
  const seconds = toFloor > 0 && toFloor < Infinity ? toFloor : OPEN_ARC_SECONDS;
  return Array.from({ length: ARC_PIECES + 1 }, (_, piece) => {
    const time = (seconds * piece) / ARC_PIECES;
    const point = vec3.scaleAndAdd(createVec3(), position, velocity, time);
    return vec3.scaleAndAdd(point, point, gravity, time ** 2 / 2) as Vec3;
  });
}

function describe({ name, color, velocity, points }: Arc): [number, string] {
  const [x, , z] = vec3.subtract(tip, points[ARC_PIECES], points[0]);
  return [color, `${name}: ${vec3.length(velocity).toFixed(1)} m/s, ${Math.hypot(x, z).toFixed(1)} m`];
}

/** The measured velocities of one throw, the one used with its arc, and perhaps the other estimators' arcs. */
export class ThrowDrawing {
  readonly legend: readonly LegendEntry[];
  readonly #release: Release;
  /** The one that was used comes first. */
  readonly #arcs: Arc[];

  constructor(thrown: Throw, withEstimators: boolean) {
    const { release, settings } = thrown;
    const used = typeof settings.estimator === 'string' ? settings.estimator : 'custom';
    const rule = settingRules.estimator;
    const estimators = (withEstimators && 'choices' in rule ? rule.choices : []) as Extract<typeof used, string>[];
    const arc = (name: string, color: number, velocity: Vec3): Arc => ({
      name,
      color,
      velocity,
      points: traceArc(thrown, velocity),
    });
    this.#release = release;
    this.#arcs = [
      arc(`used (${used})`, USED, release.velocity),
      ...estimators.flatMap((name, index) => {
        if (name === used) return [];
        const { velocity } = reestimate(release, { estimator: name as Settings['estimator'] });
        return arc(name, OTHERS[index % OTHERS.length], velocity);
      }),
    ];
    const entries: [number, string][] = [[MEASURED, 'measured, frame by frame'], ...this.#arcs.map(describe)];
    this.legend = entries.map(([color, text]) => ({ color: `#${color.toString(16).padStart(6, '0')}`, text }));
  }

  draw(lines: Lines): void {
    const drawVelocity = (
      { position, velocity }: Pick<Release, 'position' | 'velocity'>,
      color: number,
      weight: number,
    ): void =>
      lines.addArrow(position, vec3.scaleAndAdd(tip, position, velocity, ARROW_SECONDS) as Vec3, color, weight);
    for (const sample of this.#release.trace.samples) drawVelocity(sample, MEASURED, 1.5);
    drawVelocity(this.#release, USED, 4);
    this.#arcs.forEach(({ points, color }, index) => {
      const dashed = index > 0;
      for (let piece = 0; piece < ARC_PIECES; piece += dashed ? 2 : 1) {
        lines.add(points[piece], points[piece + 1], color, dashed ? 1.3 : 2);
      }
      const landing = points[ARC_PIECES];
      lines.add(landing, vec3.add(tip, landing, [0, LANDING_HEIGHT * lines.scale, 0]) as Vec3, color, 10);
    });
  }
}
