import * as v from 'valibot';
import type { Pose } from '../../math/pose.js';
import type { Reading } from '../reading.js';
import { milliseconds, poseSchema } from './aframe-pose.js';
import { check } from './check.js';

// An event that came before the recorder's first tick has no time.
const eventSchema = v.object({ name: v.string(), detail: v.optional(v.unknown()), timestamp: v.nullish(milliseconds) });

const trackSchema = v.object({
  gamepad: v.nullish(v.object({ hand: v.nullish(v.string()) })),
  poses: v.array(poseSchema),
  events: v.nullish(v.array(eventSchema), []),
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
    poses: poses.map(({ position, rotation }) => ({ position, orientation: rotation })),
    events: events
      .flatMap(({ name, detail, timestamp }) => {
        const button = v.safeParse(buttonDetail, detail);
        const time = timestamp ?? poses[0]?.timestamp ?? 0;
        return button.success ? [{ name, time, id: button.output.id, ...button.output.state }] : [];
      })
      .sort((a, b) => a.time - b.time),
  };
}
