import * as v from 'valibot';
import { GravitySchema } from '../settings/preferences.js';
import { TrialRecordSchema } from '../trial/trial.js';
import { STATE_LENGTH } from './body-track.js';

/** Far beyond any real position or speed, and well within what physics can compute with. */
const LARGEST = 1e5;

const NotesSchema = v.object({
  /** The version of these notes. */
  playground: v.literal(1),
  scene: v.pipe(v.string(), v.maxLength(40)),
  /** Each value holds from the frame with that index on. */
  gravity: v.array(v.object({ frame: v.number(), value: GravitySchema })),
  trial: v.optional(TrialRecordSchema),
  /** The names of the bodies in the frames' notes. Early recordings have neither, nor `throws`. */
  bodies: v.optional(v.array(v.string())),
  /** When the player threw something. */
  throws: v.optional(v.array(v.pipe(v.number(), v.finite()))),
});

/** What the playground keeps in a recording's header. */
export type Notes = v.InferOutput<typeof NotesSchema>;

const measure = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
const hasOrientation = (state: number[]): boolean => Math.abs(Math.hypot(...state.slice(4, 8)) - 1) < 0.01;

export const FrameNotesSchema = v.object({
  actions: v.optional(v.array(v.tupleWithRest([v.string()], v.pipe(v.number(), v.finite())))),
  bodies: v.optional(v.array(v.pipe(v.array(measure), v.length(STATE_LENGTH), v.check(hasOrientation)))),
  headset: v.optional(v.boolean()),
  respawn: v.optional(v.boolean()),
});

/** What the playground keeps with a frame: all that has happened or changed since the frame before. */
export type FrameNotes = v.InferOutput<typeof FrameNotesSchema>;

/** Undefined for the notes of any other program. */
export function readNotes(notes: unknown, warn: (message: string) => void): Notes | undefined {
  if (v.is(NotesSchema, notes)) return notes;
  if (v.is(v.object({ playground: v.number() }), notes)) {
    warn('Its notes are damaged or from a newer playground, so its gravity and trial are left out.');
  }
  return undefined;
}
