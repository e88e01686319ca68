import type { ReleaseKind } from '../../throwing/release.js';
import type { GrabbableRecord } from '../grabbable/record.js';

/** What a hand last let go of. For a moment afterwards it neither catches that nor bumps into it. */
export class LastRelease {
  grabbable: GrabbableRecord | undefined;
  kind: ReleaseKind | undefined;
  /** In the player's seconds of play. */
  time = -Infinity;

  remember(grabbable: GrabbableRecord, kind: ReleaseKind, time: number): void {
    this.grabbable = grabbable;
    this.kind = kind;
    this.time = time;
  }
}
