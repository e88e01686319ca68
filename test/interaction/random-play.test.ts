import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { carry, createHandModel, modelOf } from 'handfeel';
import { afterEach, expect, it, vi } from 'vitest';
import { at, placeOf, poseOf, setTable, turn } from './table.js';

// Two players, each with two hands.
const hand = fc.nat(3);
const object = fc.nat(3);
const number = (range) => fc.integer({ min: -1000, max: 1000 }).map((value) => (value * range) / 1000);
const vector = (range) => fc.tuple(number(range), number(range), number(range));
const orientation = number(180).map((degrees) => turn([0.6, 0, 0.8], degrees));
const pose = fc.record({ position: vector(1), orientation });
const share = fc.constantFrom(0, 0.4, 1);
const rubbish = fc.constantFrom(NaN, Infinity, -Infinity, 1e30, undefined, null, '1');
const move = (weight, name, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });

/** Each optional field is given, left out, or given as undefined. */
const someOf = (optional, required = {}) =>
  fc.record(
    {
      ...Object.fromEntries(
        Object.entries(optional).map(([name, value]) => [name, fc.option(value, { nil: undefined })]),
      ),
      ...required,
    },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );

const gripPoint = someOf(
  {
    orientation,
    hand: fc.constantFrom('left', 'right'),
    fingers: someOf({ thumb: share, index: fc.tuple(share, share, share) }),
  },
  { position: vector(0.05) },
);
const objectOptions = someOf({
  gripPoints: fc.array(gripPoint, { maxLength: 2 }),
  behavior: fc.constantFrom('carry', 'carry', 'rail', 'meddler'),
  enabled: fc.constant(true),
  bodiless: someOf({ pose: fc.constant(at([0.4, 0.3, 0.4])), mass: fc.constant(2) }),
  settings: someOf({
    twoHands: fc.constantFrom('share', 'share', 'take-over', 'refuse'),
    holdMode: fc.constantFrom('hold', 'hold', 'toggle'),
    grabWith: fc.constantFrom('either', 'squeeze', 'trigger'),
    distanceGrab: fc.boolean(),
    aimAssist: share,
    leverage: share,
    weight: share,
  }),
});
const socketOptions = someOf({ radius: share, accepts: fc.constant(() => true), parent: fc.nat(5) });
const device = someOf({
  source: fc.constantFrom('controller', 'hand', 'pointer'),
  profiles: fc.constantFrom([], ['valve-index'], ['oculus-touch'], ['generic-hand']),
  trigger: fc.constant(0),
  squeeze: fc.constant(0),
  squeezePressed: fc.constant(false),
  touches: someOf({ index: share, thumb: share }),
  joints: fc.constant([]),
  jointOrientations: fc.constant(Array.from({ length: 100 }, (_, i) => +(i % 4 === 3))),
  jointRadii: fc.constant(Array(25).fill(0.008)),
  elbow: pose,
  ray: pose,
  emulated: fc.boolean(),
  cancelled: fc.constant(false),
});

const MEDDLINGS = 11;
const action = fc.oneof(
  move(10, 'take', hand, object),
  move(4, 'open', hand),
  move(4, 'swing', hand, vector(8), fc.boolean()),
  move(3, 'changeDevice', hand, device),
  move(2, 'spoil', hand, fc.constantFrom('position', 'orientation', 'squeeze', 'joints', 'ray'), rubbish),
  move(1, 'spoilFrame', hand, fc.constantFrom('time', 'rig', 'head'), rubbish),
  move(1, 'lose', hand, fc.constantFrom(0.02, 0.2, 0.4)),
  move(
    2,
    'teleport',
    hand,
    someOf({ scale: fc.constantFrom(0.5, 1, 2) }, { position: vector(5) }),
    number(180),
    fc.boolean(),
  ),
  move(1, 'look', hand, fc.option(pose, { nil: undefined })),
  move(1, 'skip', hand, number(30)),
  move(1, 'pause', hand),
  move(2, 'meddle', fc.nat(MEDDLINGS - 1), hand, object),
  move(
    2,
    'meddleLater',
    fc.constantFrom('beforegrab', 'grab', 'beforerelease', 'release', 'hook'),
    fc.nat(MEDDLINGS - 1),
    hand,
    object,
  ),
);

const settingsOf = (body) => [
  body.bodyType(),
  body.gravityScale(),
  body.linearDamping(),
  body.angularDamping(),
  body.isCcdEnabled(),
  body.softCcdPrediction(),
  body.collider(0).collisionGroups(),
  body.collider(0).solverGroups(),
];

/** The joints of an open hand and of a fist, about a grip at the origin. */
const JOINTS = Object.fromEntries(
  ['left', 'right'].map((side) => {
    const jointsAt = (curl) => {
      const model = Object.assign(createHandModel(side), { followsDevice: false, curl, desiredCurl: curl });
      model.update(1 / 90, at([0, 0, 0]));
      return model.getJoints([]);
    };
    return [side, [0, 1].map(jointsAt)];
  }),
);

/** Both players, whose frames are on clocks 100 s apart. A hand's `closed` is shown by whatever its device has. */
function createPlayers(t) {
  const players = [t.hands, t.interaction.addPlayer()].map((player, i) => ({ player, frame: { time: 100 * i } }));
  const hands = players.flatMap(({ player, frame }) =>
    ['left', 'right'].map((side) => {
      frame[side] = { ...at([2, 1, 0]), squeeze: 0 };
      return { handle: player[side], side, frame, input: frame[side], closed: 0 };
    }),
  );
  function step() {
    for (const { input, side, closed } of hands) {
      if (input.joints) input.joints = JOINTS[side][closed].map((x, i) => x + input.position[i % 3]);
      if (input.squeezePressed !== undefined) input.squeezePressed = !!closed;
      input[input.squeeze === undefined ? 'trigger' : 'squeeze'] = closed;
    }
    for (const { player, frame } of players) {
      frame.time += 1 / 90;
      player.update(frame);
    }
    t.interaction.stepPhysics();
  }
  const run = (frames, each = undefined) => {
    for (let i = 0; i < frames; i++) {
      each?.();
      step();
    }
  };
  return { hands, run };
}

function createActions(t, { hands, run }, objects, socket, onHook) {
  const meddlings = [
    (object) => object.remove(),
    (object) => object.body?.isValid() && t.world.removeRigidBody(object.body),
    (object) => Object.assign(object, { enabled: !object.enabled }),
    (object) => object.setPose(at([0, 1, 1])),
    (object) => object.setVelocity([0, 2, 0]),
    (object) => object.respawn(),
    (object) => socket.insert(object),
    (object, hand) => hand.grab(object),
    (_, hand) => hand.release(),
    (_, hand) => Object.assign(hand.player, { character: {} }),
    (_, hand) => hand.player !== t.hands && hand.side === 'left' && hand.player.remove(),
  ];
  const meddle = (which, hand, object) => meddlings[which](objects[object], hands[hand].handle);
  const forOneFrame = ({ handle, frame }, owner, name, value) => {
    const kept = owner[name];
    owner[name] = value;
    handle.player.update(frame);
    owner[name] = kept;
  };
  const onHand =
    (act) =>
    (hand, ...values) =>
      act(hands[hand], ...values);
  return {
    take: onHand((hand, object) => {
      hand.frame.rig = undefined;
      for (const closed of [0, 1]) {
        hand.closed = closed;
        run(2, () => Object.assign(hand.input, { position: placeOf(objects[object]) }));
      }
    }),
    open: onHand((hand) => Object.assign(hand, { closed: 0 })),
    swing: onHand((hand, velocity, opens) => {
      run(7, () => vec3.scaleAndAdd(hand.input.position, hand.input.position, velocity, 1 / 90));
      if (opens) hand.closed = 0;
    }),
    changeDevice: onHand((hand, device) => {
      hand.input = hand.frame[hand.side] = { ...device, ...at(hand.input.position) };
    }),
    spoil: onHand((hand, field, value) => {
      const length = { position: 3, orientation: 4, joints: 75 }[field];
      forOneFrame(hand, hand.input, field, length ? Array(length).fill(value) : value);
      forOneFrame(hand, hand.input, 'orientation', [0, 0, 0, 0]);
    }),
    spoilFrame: onHand((hand, field, value) =>
      forOneFrame(hand, hand.frame, field, field === 'time' ? value : at([value, 0, 0])),
    ),
    lose: onHand(({ frame, side, input }, seconds) => {
      frame[side] = undefined;
      run(seconds * 90);
      frame[side] = input;
    }),
    teleport: onHand((hand, rig, degrees, announced) => {
      hand.frame.rig = { ...rig, orientation: turn([0, 1, 0], degrees) };
      forOneFrame(hand, hand.frame, 'jump', announced);
    }),
    look: onHand(({ frame }, head) => Object.assign(frame, { head })),
    skip: onHand(({ frame }, seconds) => Object.assign(frame, { time: frame.time + seconds })),
    pause: onHand((hand) => forOneFrame(hand, hand.frame, 'paused', true)),
    meddle,
    meddleLater(name, ...how) {
      if (name === 'hook') return onHook.push(() => meddle(...how));
      const off = t.interaction.on(name, () => {
        off();
        meddle(...how);
      });
    },
  };
}

function addObjects(t, options, onHook) {
  const meddling =
    (hook) =>
    (...values) => {
      hook(...values);
      onHook.shift()?.();
    };
  const behaviors = {
    carry,
    rail: { update: ({ target, grasps }) => void vec3.set(target.position, grasps[0].grip.position[0], 0.3, 0) },
    meddler: { ...carry, grab: meddling(carry.grab), update: meddling(carry.update), release: meddling(carry.release) },
  };
  return options.map(({ bodiless, ...given }, i) => {
    const own = given.behavior ? { ...given, behavior: behaviors[given.behavior] } : given;
    if (bodiless && i > 1) return t.interaction.add({ shape: { type: 'sphere', radius: 0.05 }, ...bodiless, ...own });
    const size = [0.05, 0.03, 0.1 + i * 0.05];
    const body = t.body(size, [i * 0.3, 0.3, 0], 0.1 + i);
    body.setLinearDamping(0.1 * i);
    body.setGravityScale(1 - 0.1 * i, true);
    const before = settingsOf(body);
    return Object.assign(t.interaction.add({ body, ...own }), { body, before });
  });
}

const isFinitePose = ({ position, orientation }) => [...position, ...orientation].every(Number.isFinite);

afterEach(() => vi.restoreAllMocks());

it('gives every grab one release, keeps physics finite and restores every body, whatever happens', () => {
  // Rubbish input earns warnings, which have tests of their own.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const grabs = [0, 0, 0, 0];
  const sources = new Set();
  const scripts = fc.array(action, { minLength: 10, maxLength: 40 });
  fc.assert(
    fc.property(
      scripts,
      fc.array(objectOptions, { minLength: 4, maxLength: 4 }),
      socketOptions,
      (script, options, holder) => {
        const t = setTable({ gravity: 9.81, settings: { respawn: true, respawnDelay: 0.3, trackingGrace: 0.3 } });
        t.floor();
        t.wall([0, 1, -0.6], [2, 1, 0.02]);
        const onHook = [];
        const objects = addObjects(t, options, onHook);
        const players = createPlayers(t);
        const parent = [...objects, t.hands, players.hands[2].handle.player][holder.parent];
        const socket = t.interaction.addSocket({ ...holder, parent, pose: at([0.5, 0.5, 0]) });
        const present = () => objects.filter(({ body }) => body?.isValid());
        const actions = createActions(t, players, objects, socket, onHook);
        t.interaction.on('grab', ({ player, hand }) => sources.add(player[hand].source));

        for (const [name, ...values] of script) {
          actions[name](...values);
          players.run(1);
          t.world.forEachRigidBody((body) => {
            const state = [body.translation(), body.linvel(), body.angvel()].flatMap(({ x, y, z }) => [x, y, z]);
            expect(state.every(Number.isFinite) && body.isValid()).toBe(true);
          });
          expect(present().every(({ body }) => body.isEnabled())).toBe(true);
          const handles = players.hands.map(({ handle }) => handle);
          expect([...objects, ...handles].map(poseOf).every(isFinitePose)).toBe(true);
          expect(handles.every((hand) => !hand.held || hand.held.heldBy.includes(hand))).toBe(true);
        }
        for (const { handle } of players.hands) expect(modelOf(handle).getJoints([]).every(Number.isFinite)).toBe(true);
        onHook.length = 0;
        t.interaction.dispose();

        expect(t.heard('error')).toEqual([]);
        players.hands.forEach(({ handle, side }, index) => {
          const own = t.log.filter((event) => event.player === handle.player && event.hand === side);
          const events = own.filter(({ name }) => name === 'grab' || name === 'release');
          expect(events.map(({ name }) => name).join(' ')).toMatch(/^(grab release ?)*$/);
          for (let i = 0; i < events.length; i += 2) expect(events[i + 1].object).toBe(events[i].object);
          grabs[index] += events.length / 2;
        });
        for (const { position, velocity, angularVelocity } of t.heard('release')) {
          expect([...position, ...angularVelocity].every(Number.isFinite)).toBe(true);
          expect(vec3.length(velocity)).toBeLessThan(60);
        }
        for (const { body, before } of present()) expect(settingsOf(body)).toEqual(before);
        expect(t.world.bodies.len()).toBe(present().length + 2);
        t.world.free();
      },
    ),
    { seed: 20, numRuns: Number(process.env.RUNS ?? 150), endOnFailure: true },
  );
  expect(Math.min(...grabs)).toBeGreaterThan(75);
  expect(sources).toEqual(new Set(['controller', 'hand', 'pointer']));
});
