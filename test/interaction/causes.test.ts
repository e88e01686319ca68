import { carry, createThrowTracker } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { at, setTable } from './table.js';

const HERE = [0, 1, 0];

describe('a cancel says its cause', () => {
  const cases = {
    'tracking-lost': ({ frame }) => (frame.right = undefined),
    paused: ({ frame }) => (frame.paused = true),
    'input-cancelled': ({ right }) => (right.cancelled = true),
    'input-changed': ({ right }) => (right.source = 'hand'),
    'time-restarted': ({ frame }) => (frame.time = -100),
    disabled: (_, ball) => (ball.enabled = false),
    removed: (_, ball) => ball.remove(),
    moved: (_, ball) => ball.setPose(at([3, 1, 0])),
    replaced: (table) => table.hands.right.grab(table.ball([2, 1, 0])),
    'player-removed': ({ interaction }) => interaction.dispose(),
    'character-changed': ({ hands }) => (hands.character = {}),
    app: ({ hands }) => hands.right.release('cancel'),
    stunned: ({ hands }) => hands.right.release('cancel', 'stunned'),
  };

  test.each(Object.keys(cases))('%s', (cause) => {
    const table = setTable({ gravity: 0 });
    const ball = table.ball(HERE);
    table.press(table.right);
    cases[cause](table, ball);
    table.run(2);
    expect(table.heard('release')).toMatchObject([{ kind: 'cancel', cause, object: ball }]);
  });

  test('teleported, and behavior-error', () => {
    const table = setTable();
    let faulty = false;
    const update = (hold) => faulty && Object.assign(hold.target, { position: [Number.NaN, 0, 0] });
    table.ball(HERE, { behavior: { update } });
    table.press(table.right);
    table.frame.jump = true;
    table.step();
    table.frame.jump = false;
    table.press(table.right, 0);
    faulty = true;
    table.press(table.right);
    expect(table.heard('release').map(({ cause }) => cause)).toEqual(['teleported', 'behavior-error']);
  });

  test('in the throw tracker too, and a drop has none', () => {
    const tracker = createThrowTracker({ hand: 'right' });
    const causes = [];
    tracker.on('release', ({ cause }) => causes.push(cause));
    [0, 1, 1, 0, 0, 1, 1, 1].forEach((trigger, i) => {
      tracker.update({ time: i / 90, right: { ...at(HERE), trigger }, paused: i === 7 });
    });
    expect(causes).toEqual([undefined, 'paused']);
  });
});

describe('a hand that closes on nothing', () => {
  function missesOf(table, button = 'squeeze') {
    const misses = [];
    table.interaction.on('miss', (event) => misses.push(event));
    table.step();
    table.press(table.right, 1, button);
    table.run(1);
    return misses;
  }

  test('names the nearest object, once, with its distance', () => {
    const table = setTable();
    table.ball([3, 1, 0]);
    const nearest = table.ball([0, 1, -2]);
    const misses = missesOf(table);
    expect(misses).toMatchObject([{ hand: 'right', player: table.hands, cause: 'too-far' }]);
    expect(misses[0].object).toBe(nearest);
    expect(misses[0].distance).toBeCloseTo(1.96);
  });

  test('names nothing in an empty scene', () => {
    expect(missesOf(setTable())).toMatchObject([{ object: undefined, cause: 'too-far' }]);
  });

  const cases = {
    disabled: (table) => table.ball(HERE, { enabled: false }),
    vetoed: (table) => {
      table.interaction.on('beforegrab', ({ veto }) => veto());
      return table.ball(HERE);
    },
    'wrong-button': (table) => table.ball(HERE, { settings: { grabWith: 'trigger' } }),
    'behind-wall': (table) => {
      table.interaction.configure({ occlusion: true });
      table.wall([0, 1, -0.02], [1, 1, 0.005]);
      return table.ball([0, 1, -0.07]);
    },
    'touch-only': (table) => table.ball(HERE, { behavior: { touch() {} } }),
    held: (table) => {
      const ball = table.ball(HERE, { behavior: { ...carry }, settings: { twoHands: 'refuse' } });
      table.left.position = [...HERE];
      table.press(table.left);
      return ball;
    },
  };

  test.each(Object.keys(cases))('says %s', (cause) => {
    const table = setTable({ gravity: 0 });
    const ball = cases[cause](table);
    const misses = missesOf(table);
    expect(misses).toMatchObject([{ cause }]);
    expect(misses[0].object).toBe(ball);
  });

  test('is no miss if it catches in time, and is too early if the ball comes later', () => {
    for (const [distance, causes] of [
      [0.4, []],
      [1.1, ['too-early']],
    ] as const) {
      const table = setTable({ gravity: 0 });
      table.ball([0, 1, -distance], { velocity: [0, 0, 4] });
      expect(missesOf(table).map(({ cause }) => cause)).toEqual(causes);
    }
  });
});
