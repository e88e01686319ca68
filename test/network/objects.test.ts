import { quat } from 'gl-matrix';
import { createPose, type Vec3 } from 'handfeel';
import { describe, expect, onTestFinished, test } from 'vitest';
import { distance } from '../support/distance.js';
import { havok } from '../support/havok.js';
import { rapier } from '../support/rapier.js';
import { box, sphere } from '../support/worlds.js';
import { BALL, type Client, type ClientOptions, createParty, positionOf, standing } from './party.js';

const HOME: Vec3 = [0.22, 1.05, -0.3];
const SLOW = { delay: 0.08, jitter: 0.02 };
const at = (position: Vec3) => ({ ...createPose(), position });

describe.each([rapier, havok])('on $name', (engine) => {
  /** Ann stands at the origin with the ball at her right hand, and Bob faces her. */
  function meet(
    furnish = (client: Client): unknown => client.addBall('ball', HOME),
    more: ClientOptions = {},
    both = {},
  ) {
    const party = createParty(engine, furnish);
    onTestFinished(party.dispose);
    const ann = party.join({ name: 'Ann', link: SLOW, ...both });
    const clock = { start: 5000, speed: 1.001 };
    const link = { ...SLOW, seed: 2 };
    const bob = party.join({ name: 'Bob', rig: standing(0, -4, true), rate: 72, clock, link, ...both, ...more });
    party.run(1.5);
    return { party, ann, bob };
  }
  const near = { rig: standing(0.44, -0.7, true) };

  test('a throw flies the same arc for both, and the thrower sees it end in the hand that caught it', () => {
    const { party, ann, bob } = meet();
    ann.person.left.pickUp(ann.thing('ball')).throwAt([0.2, 1.2, -3.6], { flightTime: 0.8 });
    bob.person.left.catch(bob.thing('ball'));
    const farthest = { ann: 0 };
    ann.onFrame = () => (farthest.ann = Math.min(farthest.ann, positionOf(ann.thing('ball'))[2]));
    party.run(3.5);

    expect(bob.grabs.map(({ kind }) => kind)).toEqual(['reach', 'catch']);
    expect(ann.grabs.map(({ kind }) => kind)).toEqual(['reach', 'catch']);
    expect(bob.releases[0].kind).toBe('throw');
    expect(distance(bob.releases[0].velocity, ann.releases[0].velocity)).toBeLessThan(0.6);
    expect(ann.sees('Bob')?.left.held).toBe(ann.thing('ball'));
    expect(party.disagreement()).toBeLessThan(0.003);
    expect(farthest.ann).toBeGreaterThan(positionOf(bob.thing('ball'))[2] - 0.3);
  });

  test('a throw that nobody could catch is drawn at its own speed', () => {
    const { party, ann } = meet();
    ann.person.right.pickUp(ann.thing('ball')).throw([4, 4, 0]);
    party.until(() => ann.releases.length);
    party.run(0.5);
    const { pose } = ann
      .thing('ball')
      .getMotion({ pose: createPose(), velocity: [0, 0, 0], angularVelocity: [0, 0, 0] });
    expect(distance(positionOf(ann.thing('ball')), pose.position)).toBeLessThan(0.1);
  });

  test.each([
    { delay: 0.15, flightTime: 0.8 },
    { delay: 0.15, flightTime: 0.35 },
    { delay: 0.04, flightTime: 0.3 },
  ])('a throw of $flightTime s that is missed over $delay s comes back up to speed with no jump', (trial) => {
    const { party, ann } = meet(undefined, {}, { link: { delay: trial.delay, jitter: trial.delay / 4 } });
    const ball = ann.thing('ball');
    ann.person.right.pickUp(ball).throwAt([0, 1.5, -3.6], { flightTime: trial.flightTime });
    party.until(() => positionOf(ball)[2] < -2.5);
    const path: Vec3[] = [];
    ann.onFrame = () => path.push(positionOf(ball));
    expect(party.until(() => positionOf(ball)[1] < 0.2)).toBe(true);
    const steps = path.slice(1).map((point, i) => distance(point, path[i]));
    expect(Math.max(...steps.slice(1).map((step, i) => step - steps[i]))).toBeLessThan(0.012);
  });

  test("an object that is disabled for one player still goes with another's hand, and flies from it", () => {
    const { party, ann, bob } = meet();
    bob.thing('ball').enabled = false;
    ann.person.left.pickUp(ann.thing('ball')).moveTo([-0.3, 1.5, -0.3], 0.3);
    party.run(2);
    expect(party.disagreement()).toBeLessThan(0.01);
    ann.person.left.throw([2, 2, 0]);
    expect(party.until(() => positionOf(bob.thing('ball'))[0] > 1)).toBe(true);
    expect(ann.ownReleases()).toEqual(['throw']);
  });

  test('of two who grab at once, both have it at once, and then one is cancelled', () => {
    const { party, ann, bob } = meet(undefined, { ...near, link: { delay: 0.15 } });
    for (const { person, things } of [ann, bob]) person.right.pickUp(things.get('ball'), 0.3);
    expect(party.until(() => ann.interaction.player.right.held && bob.interaction.player.right.held)).toBe(true);
    ann.person.right.moveTo([0.5, 1.4, -0.2]);
    party.run(2);
    expect([ann.ownReleases(), bob.ownReleases()]).toEqual([[], ['cancel contested']]);
    expect(bob.sees('Ann')?.right.held).toBe(bob.thing('ball'));
    expect(party.disagreement()).toBeLessThan(0.003);
  });

  test.each([
    ['take-over', ['transfer'], []],
    ['share', ['transfer'], []],
    ['refuse', [], []],
  ])('with twoHands at %s, a player reaches for what another holds', (twoHands, annEnds, bobEnds) => {
    const { party, ann, bob } = meet(undefined, near, { settings: { twoHands } });
    ann.person.right.pickUp(ann.thing('ball')).moveTo([0.22, 1.3, -0.35]);
    party.run(2);
    bob.person.right.pickUp(bob.thing('ball')).moveTo([0.3, 1.3, -0.5]);
    party.run(2.5);
    expect([ann.ownReleases(), bob.ownReleases()]).toEqual([annEnds, bobEnds]);
    expect(ann.thing('ball').heldBy).toEqual([
      (twoHands === 'refuse' ? ann.interaction.player : ann.sees('Bob'))?.right,
    ]);
    expect(party.disagreement()).toBeLessThan(0.003);
  });

  test('a giver may let go before hearing that the taker has it', () => {
    const { party, ann, bob } = meet(undefined, near);
    ann.person.right.pickUp(ann.thing('ball')).moveTo([0.22, 1.3, -0.35]);
    party.run(2);
    bob.person.right.pickUp(bob.thing('ball'));
    party.until(() => bob.interaction.player.right.held);
    ann.person.right.open();
    party.run(2);
    expect(bob.ownReleases()).toEqual([]);
    expect(ann.sees('Bob')?.right.held).toBe(ann.thing('ball'));
  });

  test('a pole in two hands, under a turned and scaled rig, lies the same way for the other', () => {
    const furnish = (client: Client) =>
      client.add(
        'pole',
        { shape: box(1.6, 0.05, 0.05), position: [3, 2, 0.6], gravityScale: 0 },
        { settings: { twoHands: 'share' } },
      );
    const { party, ann, bob } = meet(furnish, { rig: standing(3, 0, true, 2) });
    bob.person.left.moveTo([3.5, 2, 0.6]).close().wait(0.5).moveTo([3.4, 2.6, 0.8]);
    bob.person.right.moveTo([2.5, 2, 0.6]).close();
    party.run(3);
    expect(ann.thing('pole').heldBy).toHaveLength(2);
    const [here, there] = [ann, bob].map((client) => client.thing('pole').getPose(createPose()));
    expect(distance(here.position, there.position)).toBeLessThan(0.005);
    expect(Math.abs(here.orientation[2])).toBeGreaterThan(0.2);
    expect(Math.abs(quat.dot(here.orientation, there.orientation))).toBeGreaterThan(0.9999);
  });

  test('a stack that two players knock over at once ends the same for them and for a late joiner', () => {
    const { party, ann, bob } = meet((client) => {
      client.addBall('ball', HOME, { mass: 0.5, damping: 2 });
      client.addBall('other', [-0.22, 1.05, -3.7], { mass: 0.5, damping: 2 });
      for (let i = 0; i < 5; i++)
        client.add(`box${i}`, { shape: box(0.25), mass: 0.05, position: [0, 0.125 + i * 0.25, -2] });
    });
    ann.person.right.pickUp(ann.thing('ball')).throw([-0.8, 1.5, -7]);
    bob.person.right.pickUp(bob.thing('other')).throw([0.8, 1, 7]);
    party.run(9);
    party.join({ link: SLOW, rig: standing(5, 0) });
    party.run(1);
    expect(positionOf(ann.thing('box4'))[1]).toBeLessThan(0.7);
    expect(party.disagreement()).toBeLessThan(0.01);
  });

  test('a held bat strikes a ball that another player threw, and it flies back for both', () => {
    const { party, ann, bob } = meet((client) => {
      client.addBall('ball', HOME, { restitution: 0.9, damping: 0 });
      client.add('bat', {
        shape: box(0.6, 0.6, 0.04),
        mass: 1,
        position: [-0.2, 1.2, -3.6],
        gravityScale: 0,
        restitution: 0.9,
      });
    });
    bob.person.right.moveTo([-0.45, 1.2, -3.65]).close().moveTo([-0.45, 3, -3.65]);
    party.run(2.5);
    ann.person.right.pickUp(ann.thing('ball')).throwAt([-0.2, 1.2, -3.6], { flightTime: 0.7 });
    party.until(() => bob.releases.length);
    // Too late for Ann's world to know that the bat is in the way.
    party.run(0.15);
    bob.person.right.moveTo([-0.45, 1.2, -3.65], 0.3);
    party.run(1.3);
    for (const client of [ann, bob]) expect(client.thing('ball').getVelocity([0, 0, 0])[2]).toBeGreaterThan(0.5);
  });

  test('a late joiner sees what is held and what lies in a socket', () => {
    const sockets = new Map();
    const { party, ann } = meet((client) => {
      client.addBall('ball', HOME);
      client.addBall('key', [-0.22, 1.05, -0.3]);
      sockets.set(client, client.interaction.addSocket({ pose: at([-0.4, 1.4, -0.3]) }));
      client.room.share('lock', sockets.get(client));
    });
    ann.person.right.pickUp(ann.thing('ball')).moveTo([0.5, 1.5, -0.4]);
    ann.person.left.pickUp(ann.thing('key')).moveTo([-0.4, 1.4, -0.3]).open();
    party.run(3);
    const cat = party.join({ link: SLOW, rig: standing(3, 0) });
    party.run(1);
    expect(cat.sees('Ann')?.right.held).toBe(cat.thing('ball'));
    for (const client of party.clients) expect(sockets.get(client).held).toBe(client.thing('key'));
    expect(party.disagreement()).toBeLessThan(0.003);

    sockets.get(cat).eject();
    party.run(1.5);
    for (const client of party.clients) expect(positionOf(client.thing('key'))[1]).toBeLessThan(0.5);
  });

  test('of two objects put in one socket at once, one stays and the other falls', () => {
    const sockets = new Map();
    const { party, ann, bob } = meet((client) => {
      for (const [i, id] of ['a', 'b'].entries()) client.add(id, { shape: box(0.1), position: [2 + i, 0.05, 0] });
      sockets.set(client, client.interaction.addSocket({ pose: at([2, 1, 1]) }));
      client.room.share('shelf', sockets.get(client));
    });
    sockets.get(ann).insert(ann.thing('a'));
    sockets.get(bob).insert(bob.thing('b'));
    party.run(5);
    const kept = (client: Client) => ['a', 'b'].filter((id) => client.thing(id).socket);
    expect(kept(ann)).toHaveLength(1);
    expect(kept(bob)).toEqual(kept(ann));
    expect(party.disagreement()).toBeLessThan(0.01);
  });

  test("an object in a player's own holster goes with them, and falls when they leave", () => {
    const { party, ann, bob } = meet();
    ann.interaction.addSocket({ pose: at([0.3, 0.9, 0.3]), parent: ann.interaction.player }).insert(ann.thing('ball'));
    party.run(0.5);
    ann.person.rig = standing(2, 0);
    party.run(1);
    expect(distance(positionOf(bob.thing('ball')), [2.3, 0.9, 0.3])).toBeLessThan(0.01);
    ann.room.leave();
    party.run(2);
    expect(positionOf(bob.thing('ball'))[1]).toBeLessThan(0.2);
  });

  test('a ball that strays respawns for both, and is not seen to travel there', () => {
    const { party, ann, bob } = meet(undefined, {}, { settings: { respawn: true, respawnDelay: 1 } });
    ann.person.right.pickUp(ann.thing('ball')).throw([4, 1, 0]);
    party.until(() => positionOf(bob.thing('ball'))[0] > 3);
    const seen: number[] = [];
    bob.onFrame = () => seen.push(positionOf(bob.thing('ball'))[0]);
    party.run(4);
    expect(seen.filter((x, i) => Math.abs(x - seen[i - 1]) > 0.3)).toHaveLength(1);
    for (const client of [ann, bob]) expect(distance(positionOf(client.thing('ball')), HOME)).toBeLessThan(0.01);
  });

  test('objects are added and removed during play, under any id', () => {
    const removed: string[] = [];
    const { party, ann, bob } = meet((client) => {
      client.addBall('ball', HOME);
      client.room.on('add', ({ id, data }) => client.add(id, { ...BALL, shape: box(data.size), position: [9, 9, 9] }));
      client.room.on('remove', ({ id }) => removed.push(id));
    });
    ann.add('__proto__', { shape: box(0.2), position: [1, 0.5, 1] }, {}, { size: 0.2 });
    bob.room.remove('ball');
    party.run(2);
    const cat = party.join({ link: SLOW, rig: standing(3, 0) });
    party.run(1);
    for (const client of [ann, bob, cat]) {
      expect(distance(positionOf(client.thing('__proto__')), [1, 0.1, 1])).toBeLessThan(0.01);
      expect(client.thing('ball').removed).toBe(true);
    }
    expect(removed).toEqual(['ball', 'ball', 'ball']);
  });

  test('an object that one client loads late is where the room has it', () => {
    const { party, ann, bob } = meet(() => {});
    ann.addBall('ball', HOME);
    ann.person.right.pickUp(ann.thing('ball')).moveTo([0.5, 1.5, -0.4]);
    party.run(2);
    bob.addBall('ball', HOME);
    party.run(0.2);
    expect(bob.sees('Ann')?.right.held).toBe(bob.thing('ball'));
    expect(party.disagreement()).toBeLessThan(0.003);
  });

  test('an object with no body is carried, and stays where it is let go', () => {
    const { party, ann, bob } = meet((client) =>
      client.add('note', undefined, { shape: sphere(0.05), pose: at(HOME) }),
    );
    ann.person.right.pickUp(ann.thing('note')).moveTo([0.5, 1.5, -0.4]).open();
    party.run(3);
    expect(distance(positionOf(bob.thing('note')), [0.5, 1.5, -0.4])).toBeLessThan(0.005);
  });

  test('objects at rest cost nothing to share', () => {
    const upload = (count: number) => {
      const { party, ann } = meet(
        (client) => {
          for (let i = 0; i < count; i++) client.add(`box${i}`, { shape: box(0.1), position: [2 + i * 0.2, 0.05, 0] });
        },
        {},
        { source: 'hand' },
      );
      const before = ann.link.sent;
      party.run(2);
      return (ann.link.sent - before) / 2;
    };
    const alone = upload(0);
    expect(alone).toBeLessThan(5500);
    expect(upload(30)).toBe(alone);
  });
});
