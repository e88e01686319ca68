import { BodyMover } from './body-mover.js';
import type { OnMoved } from './dynamics.js';
import type { Flight } from './flight/flight.js';
import { MovingWalls } from './flight/moving-walls.js';
import type { PhysicsContext } from './world/context.js';
import { MotionEstimator } from './world/estimator.js';
import type { Body } from './world/motion.js';

// A sleeping body gives no sign when the app moves or removes it, so this many are looked at in every frame.
const POLLED_PER_FRAME = 4;
// More awake bodies than this are a crowd, of which no more is read than is needed.
const CROWD = 32;
// A sweep is exact, but costs many times a body's share of a step. More fast bodies than this are left to the engine.
const MOST_SWEPT = 8;

/** The awake bodies at one time: the first `count` of `movers`, and `otherCount` that are not tracked. */
interface Awake {
  readonly movers: BodyMover[];
  count: number;
  readonly others: Body[];
  otherCount: number;
}

// The lists keep their room from frame to frame.
const createAwake = (): Awake => ({ movers: [], count: 0, others: [], otherCount: 0 });

/** The bodies that hands can take. The work of a frame follows those that are awake. */
export function createTracked(context: PhysicsContext) {
  const { physics, woken } = context;
  const byBody = new Map<Body, BodyMover>();
  const all: BodyMover[] = [];
  const estimator = new MotionEstimator(context);
  const movingWalls = new MovingWalls(context, (body) => byBody.get(body)?.flight);
  const fast: Flight[] = [];
  const stepping = createAwake();
  let awake = createAwake();
  let wereAwake = createAwake();
  let filling = awake;
  /** Whether no step has begun since `awake` was listed. */
  let awakeIsCurrent = false;
  let fastCount = 0;
  let refreshes = 0;
  let round = 0;

  function note(body: Body): void {
    const mover = byBody.get(body);
    if (mover) filling.movers[filling.count++] = mover;
    else filling.others[filling.otherCount++] = body;
  }

  // The engine may be busy while it visits, so bodies are listed first and used afterwards.
  function listAwake(list: Awake): Awake {
    filling = list;
    list.count = list.otherCount = 0;
    if (all.length) physics.forEachAwake(note);
    return list;
  }

  const isTracked = (mover: BodyMover): boolean => all[mover.index] === mover;

  function forget(mover: BodyMover): void {
    if (!isTracked(mover)) return;
    mover.flight.endCcd();
    const last = all.pop() as BodyMover;
    if (last !== mover) all[mover.index] = last;
    last.index = mover.index;
    estimator.reset(mover.index);
    byBody.delete(mover.body);
    woken.delete(mover.body);
  }

  function report(mover: BodyMover, roughly = false): void {
    if (mover.refreshed === refreshes || !isTracked(mover)) return;
    mover.refreshed = refreshes;
    mover.refresh(roughly && mover.alive ? estimator.read(mover.index, mover.body) : undefined);
  }

  function prepare(mover: BodyMover | undefined, crowded: boolean, engineForesees: boolean): void {
    if (!mover || !isTracked(mover)) return;
    if (mover.flight.beforeStep(mover.control, crowded, engineForesees)) fast[fastCount++] = mover.flight;
  }

  context.onTeleport = (body) => byBody.get(body)?.onTeleport();

  return {
    add(body: Body, moved: OnMoved): BodyMover {
      physics.prepare?.(body);
      const mover = new BodyMover(context, body, moved, forget);
      mover.index = all.push(mover) - 1;
      estimator.reset(mover.index);
      byBody.set(body, mover);
      woken.add(body);
      return mover;
    },
    refresh(): void {
      refreshes++;
      const spare = wereAwake;
      wereAwake = awake;
      awake = listAwake(spare);
      awakeIsCurrent = true;
      for (let i = 0; i < awake.count; i++) report(awake.movers[i], awake.count > CROWD);
      // Once more for those that have just come to rest, or gone.
      for (let i = 0; i < wereAwake.count; i++) report(wereAwake.movers[i]);
      for (let i = 0; i < POLLED_PER_FRAME && all.length; i++) {
        round = (round + 1) % all.length;
        report(all[round]);
      }
    },
    /** Once the drives have set their velocities. */
    beforeStep(): void {
      const { movers, count, others, otherCount } = awakeIsCurrent && awake.count > CROWD ? awake : listAwake(stepping);
      const crowded = count + woken.size > CROWD;
      const engineForesees = physics.getForesight() === Number.POSITIVE_INFINITY;
      awakeIsCurrent = false;
      fastCount = 0;
      for (let i = count; i--; ) prepare(movers[i], crowded, engineForesees);
      if (woken.size) {
        for (const body of woken) prepare(byBody.get(body), crowded, engineForesees);
        woken.clear();
      }
      for (let i = 0; i < fastCount; i++) if (fastCount <= MOST_SWEPT || fast[i].needsSweep) fast[i].sweep();
      if (!engineForesees) movingWalls.beforeStep(others, otherCount);
      for (let i = 0; i < fastCount; i++) fast[i].leaveToEngine();
    },
    dispose(): void {
      while (all.length) all[0].dispose();
    },
  };
}
