import { refuse } from '../../errors/refuse.js';

/** What a debug view shows. All but `estimators` are on unless you turn them off. */
export interface DebugOptions {
  /** The surfaces that hands meet, for the objects near the player. */
  shapes?: boolean;
  /** How far each empty hand reaches, and the axes of its grip. */
  reach?: boolean;
  grips?: boolean;
  sockets?: boolean;
  /** How near each hold is to breaking. */
  strain?: boolean;
  /** The velocities behind the player's last throw, and its arc. */
  throws?: boolean;
  /** With `throws`, the arc that each other estimator would have given. */
  estimators?: boolean;
  /** Whether the console is told why each grab misses, and why each hold breaks or is cancelled. */
  log?: boolean;
}

export const DEFAULT_OPTIONS: Readonly<Required<DebugOptions>> = {
  shapes: true,
  reach: true,
  grips: true,
  sockets: true,
  strain: true,
  throws: true,
  estimators: false,
  log: true,
};

export function applyOptions(current: Required<DebugOptions>, changes: DebugOptions): Required<DebugOptions> {
  const given = Object.entries(changes ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!Object.hasOwn(current, name)) {
      refuse(`showDebug() has no option ${JSON.stringify(name)}. Use ${Object.keys(current).join(', ')}`);
    }
    if (typeof value !== 'boolean') refuse(`the debug option ${name} must be true or false`);
  }
  return { ...current, ...Object.fromEntries(given) };
}
