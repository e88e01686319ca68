import type { Side } from '../input/frame.js';
import { createPose, underRig } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import { keepPose } from '../motion/history.js';
import { createLeapDetector } from '../motion/jumps.js';
import { createHandReader } from './hand-reader.js';
import type { HandState } from './hand-state.js';
import type { Guard } from './launch.js';

export function createHandState(side: Side, guard: Guard): HandState {
  const reader = createHandReader(side, guard);
  const { clock, pose, rig } = reader;
  const head = createPose();
  const rigLimits = { speed: 5, turn: 4 };
  const rigLeaps = createLeapDetector(rigLimits);
  const headLeaps = createLeapDetector({ speed: 4, turn: 10 });
  const handLeaps = createLeapDetector({ speed: 4, turn: 15 });
  // A rig that starts away from the origin has leapt there.
  rigLeaps.follow(rig, clock);

  const state: { -readonly [Name in keyof HandState]: HandState[Name] } = {
    side,
    time: 0,
    elapsed: 0,
    tracked: false,
    present: false,
    source: reader.source,
    rig,
    grip: createPose(),
    jump: 'none',
    interrupted: false,
    controls: reader.controls,
    release: reader.release,
    update(frame, settings) {
      reader.update(frame, settings);
      const returned = !state.tracked;
      if (reader.interrupted || (returned && reader.source === 'pointer')) handLeaps.clear();
      state.time = clock.stamp;
      state.elapsed = Math.min(clock.step, 0.1);
      state.tracked = reader.tracked;
      state.present = reader.present;
      state.source = reader.source;
      state.interrupted = reader.interrupted;

      rigLimits.speed = 5 * Math.max(1, rig.scale);
      if (isPose(frame.head)) keepPose(head, frame.head);
      const rigLeapt = rigLeaps.follow(rig, clock) !== 'none';
      const headLeapt = isPose(frame.head) && headLeaps.follow(head, clock) !== 'none';
      const leap = reader.tracked ? handLeaps.follow(pose, clock, returned) : 'none';
      // A hand that leaps along with the head has not been lost: tracking space has moved.
      const world = frame.jump || rigLeapt || leap === 'turn' || (leap === 'move' && headLeapt);
      state.jump = world ? 'world' : leap === 'move' ? 'hand' : 'none';

      underRig(state.grip, rig, pose);
    },
  };
  return state;
}
