import { checkVec3 } from '../../math/checks.js';
import { unit } from '../../math/scalar.js';
import type { BehaviorContext } from '../behavior.js';
import type { World } from '../world.js';
import type { GrabbableRecord } from './record.js';

export function createContext({ events, players, ticking }: World, grabbable: GrabbableRecord): BehaviorContext {
  const { guard, report } = events.emitter;
  let woken = false;

  function tick(seconds: number): boolean {
    woken = false;
    try {
      return !grabbable.removed && (grabbable.ownBehavior.tick?.(seconds) || woken);
    } catch (error) {
      report(error);
      return false;
    }
  }

  return {
    report,
    defer: (callback) => events.transact(() => events.defer(() => guard(callback))),
    moveRig(player, given, fling) {
      const offset = checkVec3(given, "a rig's offset");
      for (const { handle, tracking } of players) {
        if (handle !== player) continue;
        const move = tracking.requestMove(offset);
        const event = { player, object: grabbable.handle, ...move, fling: fling && checkVec3(fling, 'a fling') };
        events.transact(() => events.announce('rigmove', event));
      }
    },
    wake() {
      woken = true;
      ticking.add(tick);
    },
    vibrate({ player, side: hand }, strength, duration) {
      const intensity = unit(strength) * grabbable.settings.haptics;
      if (!(intensity > 0 && duration > 0)) return;
      const event = { player, hand, object: grabbable.handle, cause: 'behavior', intensity, duration } as const;
      events.transact(() => events.announce('haptic', event));
    },
  };
}
