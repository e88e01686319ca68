import type { ControlSet } from '../../grip/controls.js';
import type { MissCause } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';

/** What one hand would take if it closed. */
export class Hover {
  current: GrabbableRecord | undefined;
  /** The last flying object that came within reach, and when, for a press that comes late. */
  passed: GrabbableRecord | undefined;
  passedAt = -Infinity;

  /** Returns what it was before. */
  replace(grabbable: GrabbableRecord | undefined): GrabbableRecord | undefined {
    const before = this.current;
    this.current = grabbable;
    return before;
  }

  notePassing(grabbable: GrabbableRecord, time: number): void {
    this.passed = grabbable;
    this.passedAt = time;
  }

  forgetPassed(): void {
    this.passed = undefined;
  }
}

/** The object that came nearest in an attempt, and why it was not taken. */
export interface Miss {
  grabbable: GrabbableRecord | undefined;
  distance: number;
  cause: MissCause;
}

/** An empty hand's try at taking something. It lasts a moment, so that a press may come a little before a catch. */
export class GrabAttempt {
  active = false;
  /** In the player's seconds of play. */
  startedAt = 0;
  /** The controls that were pressed for it. With none, the app started it, and `grabWith` does not apply. */
  controls: ControlSet = 0;
  /** It outlasts the attempt until `reportMiss` has told of it. */
  miss: Miss | undefined;
  /** Each grabbable is tried once, so that a veto stands. */
  readonly #tried = new Set<GrabbableRecord>();

  start(time: number): void {
    this.active = true;
    this.startedAt = time;
    this.#tried.clear();
  }

  stop(): void {
    this.active = false;
    this.controls = 0;
  }

  addControls(pressed: ControlSet): void {
    this.controls |= pressed;
  }

  /** Forgets the controls that have opened, and stops once the last one has. */
  keepControls(closed: ControlSet): void {
    if (this.controls && !(this.controls & closed)) this.stop();
    this.controls &= closed;
  }

  hasTried(grabbable: GrabbableRecord): boolean {
    return this.#tried.has(grabbable);
  }

  noteTried(grabbable: GrabbableRecord): void {
    this.#tried.add(grabbable);
  }
}
