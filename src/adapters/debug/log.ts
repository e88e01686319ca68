import type { InteractionEvents, MissCause, ReleaseEvent } from '../../interaction/events.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { World } from '../../interaction/world.js';

const MISSES: Record<MissCause, string> = {
  'too-far': 'is out of reach. Check its shape, or raise `reach`',
  disabled: 'is disabled, or its body is',
  vetoed: 'was vetoed by a `beforegrab` listener',
  'wrong-button': 'is taken with the other button. See `grabWith`',
  'behind-wall': 'is behind a wall. See `occlusion`',
  held: 'is in another hand. See `twoHands`',
  locked: 'is in a socket that is `locked`',
  'not-a-grip': 'is taken only by its grip points. See `gripsOnly`',
  'touch-only': 'has a behavior that is only for touching',
  'just-thrown': 'has only just been thrown by this hand',
  'too-early': 'came within reach after the hand had closed. See `catchAssist`',
};

const OVERDUE_SECONDS = 1;

function nameOf(world: World, object: Grabbable): string {
  const { name } = (world.grabbables.lookUp(object)?.sceneObject ?? {}) as { name?: unknown };
  // JSON keeps a name's control characters out of the console.
  return name ? JSON.stringify(String(name)) : 'an unnamed object';
}

export function logMiss(world: World, { hand, object, distance, cause }: InteractionEvents['miss']): void {
  const nearest = object
    ? `The nearest, ${nameOf(world, object)}, at ${(100 * distance).toFixed(1)} cm, ${MISSES[cause]}`
    : 'No object has been added anywhere near it';
  console.info(`handfeel: the ${hand} hand closed on nothing (${cause}). ${nearest}.`);
}

export function logRelease(world: World, { hand, kind, cause, object, otherObject }: ReleaseEvent): void {
  if (!cause) return;
  const other = otherObject ? `, by ${nameOf(world, otherObject)}` : '';
  console.info(`handfeel: the ${hand} hand lost ${nameOf(world, object)} (${kind}: ${cause}${other}).`);
}

/** Returns a function to call in each frame, which tells once of each return that is overdue. */
export function createRespawnLog(world: World): () => void {
  const told = new WeakSet<object>();
  return () => {
    for (const [grabbable, stray] of world.strays) {
      if (world.clock.time < stray.returnAt + OVERDUE_SECONDS || world.holds.of(grabbable) || told.has(stray)) continue;
      told.add(stray);
      const name = nameOf(world, grabbable.handle);
      console.info(`handfeel: ${name} cannot respawn while something is in the place where it was added.`);
    }
  };
}
