import { quat } from 'gl-matrix';
import * as v from 'valibot';
import { createQuat, type Pose, type Vec3 } from '../../math/pose.js';
import type { Reading } from '../reading.js';
import { check, measured } from './check.js';

const asList = v.strictTuple([measured, measured, measured], 'three numbers');
const asObject = v.pipe(
  v.object({ x: measured, y: measured, z: measured }, '{ x, y, z } or [x, y, z]'),
  v.transform(({ x, y, z }): Vec3 => [x, y, z]),
);
const triple = v.lazy((value) => (Array.isArray(value) ? asList : asObject));
const timestamp = v.pipe(v.number('a number of milliseconds'), v.finite('a number of milliseconds'));

const trackSchema = v.object({
  gamepad: v.nullish(v.object({ hand: v.nullish(v.string()) })),
  poses: v.array(v.object({ position: triple, rotation: triple, timestamp })),
  events: v.nullish(v.array(v.object({ name: v.string(), detail: v.optional(v.unknown()), timestamp })), []),
});

// Other events carry other details, and some files have lost a button's state.
const buttonDetail = v.object({
  id: v.number(),
  state: v.fallback(v.object({ value: v.optional(v.number()), pressed: v.optional(v.boolean()) }), {}),
});

export interface ButtonEvent {
  name: string;
  /** Milliseconds. */
  time: number;
  id: number;
  value?: number;
  pressed?: boolean;
}

/** One entity of an A-Frame motion capture. */
export interface Track {
  name: string;
  hasGamepad: boolean;
  gamepadHand: string | undefined;
  /** Milliseconds, one for each pose. */
  times: number[];
  poses: Pose[];
  events: ButtonEvent[];
}

export function readTrack(name: string, value: unknown, reading: Reading): Track {
  const { gamepad, poses, events } = check(trackSchema, value, name, reading);
  return {
    name,
    hasGamepad: Boolean(gamepad),
    gamepadHand: gamepad?.hand ?? undefined,
    times: poses.map((pose) => pose.timestamp),
    poses: poses.map(({ position, rotation: [x, y, z] }) => {
      const orientation = createQuat();
      quat.fromEuler(orientation, x, y, z, 'yxz');
      return { position, orientation };
    }),
    events: events
      .flatMap(({ name, detail, timestamp }) => {
        const button = v.safeParse(buttonDetail, detail);
        return button.success ? [{ name, time: timestamp, id: button.output.id, ...button.output.state }] : [];
      })
      .sort((a, b) => a.time - b.time),
  };
}
