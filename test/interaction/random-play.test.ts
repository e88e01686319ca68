import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { expect, it } from 'vitest';
import { at, placeOf, setTable, turn } from './table.js';

const side = fc.constantFrom('left', 'right');
const thing = fc.nat(3);
const number = (range) => fc.integer({ min: -1000, max: 1000 }).map((value) => (value * range) / 1000);
const vector = (range) => fc.tuple(number(range), number(range), number(range));
const rubbish = fc.constantFrom(NaN, Infinity, -Infinity, 1e30, undefined, null, '1');
const move = (weight, name, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });

const action = fc.oneof(
  move(8, 'take', side, thing),
  move(4, 'open', side),
  move(4, 'swing', side, vector(8), fc.boolean()),
  move(2, 'spoil', side, fc.constantFrom('position', 'orientation', 'squeeze', 'joints'), rubbish),
  move(1, 'spoilFrame', fc.constantFrom('time', 'rig', 'head'), rubbish),
  move(2, 'lose', side, fc.constantFrom(0.02, 0.2, 1.2)),
  move(2, 'teleport', vector(5), number(180), fc.boolean()),
  move(1, 'skip', number(30)),
  move(1, 'pause'),
  move(2, 'meddle', fc.nat(8), side, thing),
  move(2, 'meddleLater', fc.constantFrom('beforegrab', 'grab', 'beforerelease', 'release'), fc.nat(8), side, thing),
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

function createActions(t, things) {
  const socket = t.interaction.addSocket({ pose: at([0.5, 0.5, 0]) });
  const meddlings = [
    (object) => object.remove(),
    (object) => object.body.isValid() && t.world.removeRigidBody(object.body),
    (object) => Object.assign(object, { enabled: !object.enabled }),
    (object) => object.setPose(at([0, 1, 1])),
    (object) => object.respawn(),
    (object) => socket.insert(object),
    (object, hand) => hand.grab(object),
    (_, hand) => hand.release(),
    (_, hand) => Object.assign(hand.player, { character: {} }),
  ];
  const meddle = (which, side, thing) => meddlings[which](things[thing], t.hands[side]);
  const forOneFrame = (owner, name, value) => {
    const kept = owner[name];
    owner[name] = value;
    t.interaction.update(t.frame);
    owner[name] = kept;
  };
  return {
    take(side, thing) {
      t.frame.rig = undefined;
      t[side].position = placeOf(things[thing]);
      t.press(t[side], 0);
      t[side].position = placeOf(things[thing]);
      t.press(t[side]);
    },
    open: (side) => t.press(t[side], 0),
    swing(side, velocity, opens) {
      t.swing(t[side], velocity, 0.1);
      if (opens) t[side].squeeze = 0;
    },
    spoil(side, field, value) {
      const length = { position: 3, orientation: 4, joints: 75 }[field];
      forOneFrame(t[side], field, length ? Array(length).fill(value) : value);
      forOneFrame(t[side], 'orientation', [0, 0, 0, 0]);
    },
    spoilFrame: (field, value) => forOneFrame(t.frame, field, field === 'time' ? value : at([value, 0, 0])),
    lose(side, seconds) {
      t.frame[side] = undefined;
      t.run(seconds);
      t.frame[side] = t[side];
    },
    teleport(position, degrees, announced) {
      t.frame.rig = at(position, turn([0, 1, 0], degrees));
      forOneFrame(t.frame, 'jump', announced);
    },
    skip: (seconds) => Object.assign(t.frame, { time: t.frame.time + seconds }),
    pause: () => forOneFrame(t.frame, 'paused', true),
    meddle,
    meddleLater(name, ...how) {
      const off = t.interaction.on(name, () => {
        off();
        meddle(...how);
      });
    },
  };
}

it('gives every grab one release, keeps physics finite and restores every body, whatever happens', () => {
  let grabs = 0;
  fc.assert(
    fc.property(fc.array(action, { minLength: 10, maxLength: 40 }), (script) => {
      const t = setTable({ gravity: 9.81, settings: { respawn: true, respawnDelay: 0.5 } });
      t.floor();
      t.wall([0, 1, -0.6], [2, 1, 0.02]);
      const things = ['share', 'share', 'take-over', 'refuse'].map((twoHands, i) => {
        const object = t.box([i * 0.3, 0.3, 0], [0.05, 0.03, 0.1 + i * 0.05], {
          mass: 0.1 + i,
          settings: { twoHands },
        });
        object.body.setLinearDamping(0.1 * i);
        object.body.setGravityScale(1 - 0.1 * i, true);
        return object;
      });
      const first = things.map(({ body }) => settingsOf(body));
      const present = () => things.filter(({ body }) => body.isValid());
      const actions = createActions(t, things);

      for (const [name, ...values] of script) {
        actions[name](...values);
        t.step();
        t.world.forEachRigidBody((body) => {
          const state = [body.translation(), body.linvel(), body.angvel()].flatMap(({ x, y, z }) => [x, y, z]);
          expect(state.every(Number.isFinite) && body.isValid()).toBe(true);
        });
        for (const { body } of present()) expect(body.isEnabled()).toBe(true);
      }
      t.interaction.dispose();

      expect(t.heard('error')).toEqual([]);
      for (const hand of ['left', 'right']) {
        const events = t.log.filter((event) => event.hand === hand && /^(grab|release)$/.test(event.name));
        expect(events.map(({ name }) => name).join(' ')).toMatch(/^(grab release ?)*$/);
        for (let i = 0; i < events.length; i += 2) expect(events[i + 1].object).toBe(events[i].object);
      }
      for (const { position, velocity, angularVelocity } of t.heard('release')) {
        expect([...position, ...angularVelocity].every(Number.isFinite)).toBe(true);
        expect(vec3.length(velocity)).toBeLessThan(60);
      }
      for (const object of present()) expect(settingsOf(object.body)).toEqual(first[things.indexOf(object)]);
      expect(t.world.bodies.len()).toBe(present().length + 2);
      grabs += t.heard('grab').length;
      t.world.free();
    }),
    { seed: 20, numRuns: Number(process.env.RUNS ?? 150) },
  );
  expect(grabs).toBeGreaterThan(300);
});
