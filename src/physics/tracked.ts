import { BodyMover } from './body-mover.js';
import type { PhysicsContext } from './world/context.js';
import type { Body } from './world/motion.js';

// A sleeping body gives no sign when the app moves or removes it, so this many are looked at in every frame.
const POLLED_PER_FRAME = 4;

/** The bodies that hands can take. The work of a frame follows those that are awake. */
export function createTracked(context: PhysicsContext) {
  const byBody = new Map<Body, BodyMover>();
  const all: BodyMover[] = [];
  // Lists that keep their room from frame to frame.
  let awake: BodyMover[] = [];
  let wereAwake: BodyMover[] = [];
  const stepping: BodyMover[] = [];
  let filling = awake;
  let filled = 0;
  let wereCount = 0;
  let refreshes = 0;
  let round = 0;

  function note(body: Body): void {
    const mover = byBody.get(body);
    if (mover) filling[filled++] = mover;
  }

  // The engine may be busy while it visits, so bodies are listed first and used afterwards.
  function listAwake(list: BodyMover[]): number {
    filling = list;
    filled = 0;
    if (all.length) context.physics.forEachAwake(note);
    return filled;
  }

  function forget(mover: BodyMover): void {
    if (all[mover.index] !== mover) return;
    const last = all.pop() as BodyMover;
    if (last !== mover) all[mover.index] = last;
    last.index = mover.index;
    byBody.delete(mover.body);
  }

  function report(mover: BodyMover): void {
    if (mover.refreshed === refreshes || all[mover.index] !== mover) return;
    mover.refreshed = refreshes;
    mover.refresh();
  }

  context.onTeleport = (body) => byBody.get(body)?.onTeleport();

  return {
    add(body: Body, moved: () => void): BodyMover {
      context.physics.prepare?.(body);
      const mover = new BodyMover(context, body, moved, forget);
      mover.index = all.push(mover) - 1;
      byBody.set(body, mover);
      return mover;
    },
    refresh(): void {
      refreshes++;
      const count = listAwake(awake);
      for (let i = 0; i < count; i++) report(awake[i]);
      // Once more for those that have just come to rest, or gone.
      for (let i = 0; i < wereCount; i++) report(wereAwake[i]);
      for (let i = 0; i < POLLED_PER_FRAME && all.length; i++) {
        round = (round + 1) % all.length;
        report(all[round]);
      }
      const spare = wereAwake;
      wereAwake = awake;
      wereCount = count;
      awake = spare;
    },
    beforeStep(): void {
      for (let i = listAwake(stepping); i--; ) if (stepping[i].alive) stepping[i].beforeStep();
    },
    dispose(): void {
      while (all.length) all[0].dispose();
    },
  };
}
