import type { RigidBody } from '@dimforge/rapier3d-compat';
import type { PlayScene, Stage } from '../stage/scene.js';
import type { Preferences } from './settings/preferences.js';
import type { Tuning } from './settings/tuning.js';

/** What recording, replay and the trial work on. */
export interface LabsContext {
  stage: Stage;
  sceneName: string;
  /** The scene's own that physics moves. */
  bodies: RigidBody[];
  /** Puts the scene, and what Labs has drawn in it, back as it began. */
  reset: PlayScene['reset'];
  tuning: Tuning;
  preferences: Preferences;
}
