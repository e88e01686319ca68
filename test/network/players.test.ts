import { createPose, modelOf, type Vec3 } from 'handfeel';
import { expect, onTestFinished, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { rapier } from '../support/rapier.js';
import { type ClientOptions, createParty, positionOf, standing } from './party.js';

const HOME: Vec3 = [0.22, 1.05, -0.3];
const SLOW = { delay: 0.08, jitter: 0.03 };

function meet(annOptions: ClientOptions = {}, damping = 1) {
  const party = createParty(rapier, (client) => client.addBall('ball', HOME, { damping }));
  onTestFinished(party.dispose);
  const ann = party.join({ name: 'Ann', link: SLOW, clock: { start: 9000, speed: 1.002 }, ...annOptions });
  const bob = party.join({ name: 'Bob', rig: standing(0, -4, true), link: { ...SLOW, seed: 2 } });
  party.run(1);
  function holdUp() {
    ann.person.right.pickUp(ann.thing('ball')).moveTo([0.6, 1.5, -0.3]);
    party.run(1.8);
    expect(bob.thing('ball').heldBy).toHaveLength(1);
  }
  return { party, ann, bob, holdUp };
}

test("a player's head, hands and fingers are seen where they are, under a turned and scaled rig", () => {
  const { party, ann, bob } = meet({ source: 'hand', rig: standing(7, 3, true, 2) });
  ann.person.left.close();
  party.run(1.5);
  const [real, seen] = [ann.interaction.player, bob.sees('Ann')];
  expect(distance(seen.getHead(createPose()).position, [7, 3.2, 3])).toBeLessThan(0.001);
  for (const side of ['left', 'right']) {
    const joints = [real, seen].map((player) => modelOf(player[side]).getJoints([]));
    expect(Math.max(...joints[0].map((value, i) => Math.abs(value - joints[1][i])))).toBeLessThan(0.01);
    expect(seen[side].gesture).toBe(real[side].gesture);
  }
  expect(seen.left.gesture).toBe('fist');
});

test('a hand moves smoothly through jitter, and a teleport is not smoothed', () => {
  const { party, ann, bob } = meet();
  const path: number[] = [];
  bob.onFrame = () => path.push(positionOf(bob.sees('Ann').right)[0]);
  ann.person.right.moveTo([0.8, 1.2, -0.3], 0.5).moveTo([-0.2, 1.2, -0.3], 0.6);
  party.run(2);
  const bends = path.slice(2).map((x, i) => Math.abs(x - 2 * path[i + 1] + path[i]));
  expect(Math.max(...path)).toBeCloseTo(0.8, 1);
  expect(Math.max(...bends)).toBeLessThan(0.008);

  ann.person.rig = standing(10, 0);
  party.run(1);
  expect(path.filter((x) => x > 1 && x < 9.7)).toEqual([]);
  expect(path.at(-1)).toBeCloseTo(9.8);
});

test("another player's hands push and take nothing here that they did not there", () => {
  const { party, ann, bob } = meet();
  const own = bob.interaction.add({
    body: bob.world.add({ shape: { type: 'sphere', radius: 0.1 }, position: [0.6, 1.5, 0], gravityScale: 0 }).body,
  });
  ann.person.right.moveTo([0.6, 1.5, 0.4], 0.15).moveTo([0.6, 1.5, 0]).close();
  party.run(2);
  expect(distance(positionOf(own), [0.6, 1.5, 0])).toBeLessThan(1e-6);
  expect(bob.grabs).toEqual([]);
});

test('members are listed in order, with names that stay one short line of text', () => {
  const { party, ann } = meet();
  const events: string[] = [];
  for (const name of ['join', 'leave'] as const)
    ann.room.on(name, ({ member }) => events.push(`${name} ${member.name}`));
  const cat = party.join({ name: `<img src=x>\u001b[2J\u202e\n${'😀'.repeat(99)}` });
  party.run(1);
  const name = `<img src=x>[2J${'😀'.repeat(18)}`;
  expect(ann.room.members.map((member) => [member.name, member.local])).toEqual([
    ['Ann', true],
    ['Bob', false],
    [name, false],
  ]);
  expect(cat.room.members[0].ping).toBeGreaterThan(0.16);
  expect(cat.room.members[0].ping).toBeLessThan(0.26);
  const { player } = ann.room.members[2];
  cat.room.leave();
  party.run(0.5);
  expect(events).toEqual([`join ${name}`, `leave ${name}`]);
  expect([player.removed, cat.room.status, cat.room.members]).toEqual([true, 'closed', []]);
});

test('what a leaving player held falls from where it was', () => {
  const { party, ann, bob, holdUp } = meet();
  holdUp();
  ann.room.leave();
  party.run(2.5);
  expect(distance(positionOf(bob.thing('ball')), [0.6, 0.04, -0.3])).toBeLessThan(0.02);
  expect(bob.releases.map(({ kind }) => kind)).toEqual(['cancel']);
  expect(ann.interaction.player.right.held).toBe(ann.thing('ball'));
});

test('a throw whose thrower leaves flies on, and is caught', () => {
  const { party, ann, bob } = meet({}, 0);
  ann.person.right.pickUp(ann.thing('ball')).throwAt([-0.2, 1.2, -3.6], { flightTime: 1 });
  bob.person.right.catch(bob.thing('ball'));
  party.until(() => ann.releases.length);
  party.run(0.3);
  ann.room.leave();
  party.run(2);
  expect(bob.interaction.player.right.held).toBe(bob.thing('ball'));
});

test('a player whose tab is hidden lets go, is marked away, and comes back to the present state', () => {
  const { party, ann, bob, holdUp } = meet();
  holdUp();
  ann.hidden = true;
  party.run(5);
  expect(bob.room.members[0].away).toBe(true);
  expect(bob.sees('Ann').right.tracked).toBe(false);
  expect(positionOf(bob.thing('ball'))[1]).toBeLessThan(0.05);
  bob.thing('ball').setPose({ ...createPose(), position: [3, 0.04, 0] });
  party.run(2);

  ann.hidden = false;
  party.run(0.6);
  expect(ann.ownReleases()).toEqual(['cancel disconnected']);
  expect(party.disagreement()).toBeLessThan(0.01);
  expect([bob.room.members[0].away, bob.sees('Ann').right.tracked]).toEqual([false, true]);
});

test.each([
  [0.8, []],
  [4, ['cancel disconnected']],
])('after %f s without a connection, a holder has the releases %j', (seconds, releases) => {
  const { party, ann, bob, holdUp } = meet();
  holdUp();
  ann.link.drop(seconds);
  expect(ann.room.status).toBe('reconnecting');
  party.run(seconds + 1.5);
  expect(ann.room.status).toBe('connected');
  expect(ann.ownReleases()).toEqual(releases);
  expect(bob.thing('ball').heldBy).toHaveLength(1 - releases.length);
  expect(party.disagreement()).toBeLessThan(0.01);
});

test('what a player does while disconnected counts once they are back', () => {
  const { party, ann, bob } = meet();
  ann.link.drop(3);
  ann.person.right.pickUp(ann.thing('ball')).moveTo([0.6, 1.5, -0.3]).open();
  party.run(5);
  expect(distance(positionOf(bob.thing('ball')), [0.6, 0.04, -0.3])).toBeLessThan(0.05);
  expect(party.disagreement()).toBeLessThan(0.01);
});

test('shared state shows at once, ends the same for all, and reaches a late joiner', () => {
  const { party, ann, bob } = meet();
  const changes: unknown[] = [];
  bob.room.on('change', (change) => changes.push(change));
  ann.room.set('__proto__', JSON.parse('{ "__proto__": { "polluted": 1 } }'));
  ann.room.set('rally', 1);
  ann.room.set('gone', true);
  expect(ann.room.get('rally')).toBe(1);
  party.run(0.1);
  bob.room.set('rally', 2);
  party.run(0.5);
  bob.room.set('gone', undefined);
  party.join();
  party.run(0.5);
  for (const { room } of party.clients) {
    expect([room.get('rally'), room.get('gone'), room.get('toString')]).toEqual([2, undefined, undefined]);
    expect(Object.keys(room.get('__proto__'))).toEqual(['__proto__']);
  }
  expect({}.polluted).toBeUndefined();
  expect(changes.filter(({ key }) => key === 'rally')).toEqual([{ key: 'rally', value: 2 }]);
});

test('a message reaches the others, with who sent it', () => {
  const { party, ann, bob } = meet();
  const heard = vi.fn();
  for (const { room } of [ann, bob]) room.on('message', ({ member, data }) => heard(member.name, data));
  ann.room.send({ wave: true });
  party.run(0.5);
  expect(heard.mock.calls).toEqual([['Ann', { wave: true }]]);
});
