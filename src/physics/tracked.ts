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
const CROWD = 100;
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
  const moved: BodyMover[] = [];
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
    estimator.move(last.index, mover.index);
    last.index = mover.index;
    byBody.delete(mover.body);
    woken.delete(mover.body);
  }

  function report(mover: BodyMover): void {
    if (mover.refreshed === refreshes || !isTracked(mover)) return;
    mover.refreshed = refreshes;
    estimator.forgetReport(mover.index);
    mover.refresh();
  }

  // All are read before any is reported, since the app may remove a body when it hears of another.
  function reportCrowd(): void {
    let count = 0;
    for (let i = 0; i < awake.count; i++) {
      const mover = awake.movers[i];
      mover.refreshed = refreshes;
      const readable = physics.getPosition || mover.alive;
      if (!readable || estimator.read(mover.index, mover.body) || mover.watched) moved[count++] = mover;
    }
    for (let i = 0; i < count; i++) {
      const mover = moved[i];
      if (isTracked(mover)) mover.refresh(mover.alive ? estimator.report(mover.index) : undefined);
    }
  }

  function prepare(mover: BodyMover, engineForesees: boolean, lastSpeed: number | undefined): void {
    if (isTracked(mover) && mover.flight.beforeStep(mover.control, engineForesees, lastSpeed)) {
      fast[fastCount++] = mover.flight;
    }
  }

  return {
    add(body: Body, onMoved: OnMoved): BodyMover {
      physics.prepare?.(body);
      const mover = new BodyMover(context, body, onMoved, forget);
      mover.index = all.push(mover) - 1;
      estimator.add(mover.index, body);
      byBody.set(body, mover);
      woken.add(body);
      return mover;
    },
    has: (body: Body): boolean => byBody.has(body),
    refresh(): void {
      refreshes++;
      const spare = wereAwake;
      wereAwake = awake;
      awake = listAwake(spare);
      awakeIsCurrent = true;
      if (awake.count > CROWD) reportCrowd();
      else for (let i = 0; i < awake.count; i++) report(awake.movers[i]);
      // Once more for those that have just come to rest, or gone.
      for (let i = 0; i < wereAwake.count; i++) report(wereAwake.movers[i]);
      for (let i = 0; i < POLLED_PER_FRAME && all.length; i++) {
        round = (round + 1) % all.length;
        report(all[round]);
      }
    },
    /** Once the drives have set their velocities. */
    beforeStep(): void {
      const estimated = awakeIsCurrent && awake.count > CROWD;
      const { movers, count, others, otherCount } = estimated ? awake : listAwake(stepping);
      const unknownSpeed = count + woken.size > CROWD ? Number.NaN : undefined;
      const engineForesees = physics.getForesight() === Number.POSITIVE_INFINITY;
      awakeIsCurrent = false;
      fastCount = 0;
      if (woken.size) {
        for (const body of woken) {
          const mover = byBody.get(body);
          if (mover) prepare(mover, engineForesees, unknownSpeed);
        }
        woken.clear();
      }
      for (let i = count; i--; ) {
        prepare(movers[i], engineForesees, estimated ? estimator.speedOf(movers[i].index) : unknownSpeed);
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
