import { createPose, type Vec3 } from 'handfeel';
import { button, hinge, slider, transformable } from 'handfeel/behaviors';
import { expect, onTestFinished, test } from 'vitest';
import { rapier } from '../support/rapier.js';
import { box } from '../support/worlds.js';
import { createParty, standing } from './party.js';

const PLACE: Vec3 = [0, 1.1, -0.4];

/** Ann and Bob face each other, with the mechanism between them. */
function meet<Mechanism>(create: () => Mechanism, shape = box(0.3, 0.04, 0.04)) {
  const made: Mechanism[] = [];
  const party = createParty(rapier, (client) => {
    made.push(create());
    client.add('it', undefined, { shape, pose: { ...createPose(), position: PLACE }, behavior: made.at(-1) });
  });
  onTestFinished(party.dispose);
  const ann = party.join({ name: 'Ann', link: { delay: 0.05, jitter: 0.02 } });
  const bob = party.join({ name: 'Bob', rig: standing(0, -0.8, true), rate: 72, link: { delay: 0.12 } });
  party.run(1);
  return { party, ann, bob, made };
}

test('a lever follows the hand that turns it, smoothly, and a late joiner finds it there', () => {
  const { party, ann, bob, made } = meet(() => hinge({ axis: [0, 0, 1], range: [-2, 2] }));
  const seen: number[] = [];
  bob.onFrame = () => seen.push(made[1].value);
  ann.person.right.moveTo([0.14, 1.1, -0.4]).close().moveTo([0.05, 1.24, -0.4], 0.8).wait(1).open();
  party.run(2);
  expect(bob.sees('Ann').right.held).toBe(bob.thing('it'));
  party.run(1.5);
  party.join();
  party.run(0.5);
  expect(made[0].value).toBeGreaterThan(1);
  for (const { value } of made) expect(value).toBeCloseTo(made[0].value, 4);
  expect(Math.max(...seen.slice(1).map((value, i) => Math.abs(value - seen[i])))).toBeLessThan(0.07);
});

test('of two who pull one slider at once, one has it', () => {
  const { party, ann, bob, made } = meet(() => slider({ axis: [1, 0, 0], range: [-0.3, 0.3] }));
  ann.person.right.moveTo([0.1, 1.1, -0.4], 0.3).close().moveTo([0.3, 1.1, -0.4]);
  bob.person.right.moveTo([-0.1, 1.1, -0.4], 0.3).close().moveTo([-0.3, 1.1, -0.4]);
  party.run(2);
  expect([ann.ownReleases(), bob.ownReleases()]).toEqual([[], ['cancel contested']]);
  for (const { value } of made) expect(value).toBeCloseTo(0.2, 2);
});

test('a spring returns for both once its holder has left', () => {
  const { party, ann, made } = meet(() => slider({ axis: [1, 0, 0], range: [0, 0.3], rest: 0 }));
  ann.person.right.moveTo([0.1, 1.1, -0.4]).close().moveTo([0.3, 1.1, -0.4]);
  party.run(2);
  expect(made[1].value).toBeCloseTo(0.2, 2);
  party.join();
  ann.room.leave();
  party.run(3);
  for (const { value } of made.slice(1)) expect(value).toBeCloseTo(0, 3);
});

test('a value that the app sets reaches the others', () => {
  const { party, made } = meet(() => hinge({ axis: [0, 1, 0] }));
  made[1].value = 7;
  party.run(1.5);
  expect(made[0].value).toBeCloseTo(7, 4);
});

test.each([
  [false, ['press', 'unpress', 'press', 'unpress']],
  [true, ['press', 'unpress']],
])('with latch %s, a button that two players push in turn tells both %j', (latch, events) => {
  const { party, ann, bob, made } = meet(() => button({ axis: [0, -1, 0], travel: 0.01, latch }), box(0.3, 0.02, 0.3));
  const heard = made.map((each) => {
    const names: string[] = [];
    for (const name of ['press', 'unpress'] as const) each.on(name, () => names.push(name));
    return names;
  });
  for (const { person } of [ann, bob]) {
    person.right
      .moveTo([0.2, 1.4, -0.4])
      .moveTo([0, 1.4, -0.4])
      .moveTo([0, 1.13, -0.4])
      .wait(0.6)
      .moveTo([0, 1.4, -0.4]);
    party.run(3.5);
  }
  expect(heard).toEqual([events, events]);
});

test('a button does not stay down when the player who pushed it leaves', () => {
  const { party, ann, made } = meet(() => button({ axis: [0, -1, 0], travel: 0.01 }), box(0.3, 0.02, 0.3));
  ann.person.right.moveTo([0.2, 1.4, -0.4]).moveTo([0, 1.4, -0.4]).moveTo([0, 1.13, -0.4]);
  party.run(2.5);
  expect(made[1].pressed).toBe(true);
  ann.room.leave();
  party.run(1);
  expect(made[1].pressed).toBe(false);
});

test('what two hands move and scale is the same for the other', () => {
  const { party, ann, made } = meet(() => transformable());
  ann.person.left.moveTo([-0.1, 1.1, -0.4], 0.3).close().wait(0.2).moveTo([-0.2, 1.3, -0.4], 0.5).wait(0.2).open();
  ann.person.right.moveTo([0.1, 1.1, -0.4], 0.3).close().wait(0.2).moveTo([0.2, 1.4, -0.4], 0.5).wait(0.2).open();
  party.run(3);
  expect(made[0].scale).toBeGreaterThan(1.9);
  expect(made[1].scale).toBeCloseTo(made[0].scale, 4);
  expect(party.disagreement()).toBeLessThan(0.001);
});
