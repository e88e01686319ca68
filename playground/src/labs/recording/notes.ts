import * as v from 'valibot';
import { GravitySchema } from '../settings/preferences.js';
import { TrialRecordSchema } from '../trial/trial.js';

const NotesSchema = v.object({
  /** The version of these notes. */
  playground: v.literal(1),
  scene: v.pipe(v.string(), v.maxLength(40)),
  /** Each value holds from the frame with that index on. */
  gravity: v.array(v.object({ frame: v.number(), value: GravitySchema })),
  trial: v.optional(TrialRecordSchema),
});

/** What the playground keeps in a recording's header. */
export type Notes = v.InferOutput<typeof NotesSchema>;

/** Undefined for the notes of any other program. */
export function readNotes(notes: unknown, warn: (message: string) => void): Notes | undefined {
  if (v.is(NotesSchema, notes)) return notes;
  if (v.is(v.object({ playground: v.number() }), notes)) {
    warn('Its notes are damaged or from a newer playground, so its gravity and trial are left out.');
  }
  return undefined;
}
