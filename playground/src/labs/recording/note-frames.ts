import type { Action } from '../../stage/actions.js';
import type { LabsContext } from '../context.js';
import { watchBodies } from './body-track.js';
import type { FrameNotes } from './notes.js';

/** Gathers what a replay needs besides the input. */
export interface FrameNoter {
  /** All that has happened since the last call, if anything has. */
  take(): FrameNotes | undefined;
  stop(): void;
}

export function noteFrames({ stage, bodies, preferences }: LabsContext): FrameNoter {
  const listChanged = watchBodies(bodies);
  const actions: Action[] = [];
  let inHeadset: boolean | undefined;
  let respawn = true;
  stage.actions.listener = (action) => actions.push(action);
  return {
    take() {
      const notes: FrameNotes = {};
      const changed = listChanged();
      if (actions.length > 0) notes.actions = actions.splice(0);
      if (changed.length > 0) notes.bodies = changed;
      if (stage.inHeadset !== inHeadset) notes.headset = inHeadset = stage.inHeadset;
      const respawns = preferences.respawn ?? true;
      if (respawns !== respawn) notes.respawn = respawn = respawns;
      return Object.keys(notes).length > 0 ? notes : undefined;
    },
    stop() {
      stage.actions.listener = undefined;
    },
  };
}
