import { quat, vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

function withPole(twoHands, options = { gravity: 0 }) {
  const t = setTable(options);
  t.left.position = [-0.3, 1, 0];
  t.right.position = [0.3, 1.02, 0];
  const pole = t.box([0, 1, 0], [0.5, 0.015, 0.015], { mass: 0.5, settings: { twoHands } });
  t.run(0.1);
  return { t, pole };
}

const ORDERS = [['left', 'right'], ['right', 'left'], ['left right']];

describe.each(['refuse', 'take-over', 'share'])('two hands under %s', (rule) => {
  it.each(ORDERS.flatMap((grabs) => ORDERS.map((releases) => [grabs, releases])))(
    'grabbing %j and letting go %j moves nothing, and the object can be taken again',
    (grabs, releases) => {
      const { t, pole } = withPole(rule);
      const play = (sides, value) => {
        for (const side of sides.split(' ')) t[side].squeeze = value;
        t.run(0.2, () => expectNear(placeOf(pole), [0, 1, 0]));
      };
      for (const sides of grabs) play(sides, 1);
      expect(pole.heldBy).toHaveLength(rule === 'share' ? 2 : 1);
      if (grabs.length === 2) expect(pole.heldBy.at(-1).side).toBe(grabs[rule === 'refuse' ? 0 : 1]);
      for (const sides of releases) play(sides, 0);
      expect(pole.heldBy).toEqual([]);
      expect(t.heard('release')).toHaveLength(t.heard('grab').length);
      expect(t.kinds().filter((kind) => kind !== 'transfer')).toEqual(['drop']);
      play('left', 1);
      expect(t.hands.left.held).toBe(pole);
    },
  );
});

describe('a shared object', () => {
  function holdInBoth(options = undefined) {
    const { t, pole } = withPole('share', options);
    t.right.position[1] = 1;
    t.press(t.left);
    t.press(t.right);
    return { t, pole };
  }

  it('lies along the line between the hands, however the wrists turn across it', () => {
    const { t, pole } = holdInBoth({});
    t.glide(t.right, [-0.3, 1, -0.6], 0.5, (time) => {
      t.left.orientation = turn([0, 1, 0], 80 * time);
    });
    expectNear(placeOf(pole), [-0.3, 1, -0.3]);
    // Within a milliradian. `quat.getAngle` gives NaN for a perfect match that rounds past 1.
    expect(Math.abs(quat.dot(poseOf(pole).orientation, turn([0, 1, 0], 90)))).toBeGreaterThan(Math.cos(1e-3 / 2));
  });

  it('does not jump when one hand lets go after the two have moved apart', () => {
    const { t, pole } = holdInBoth();
    t.glide(t.right, [0.5, 1.2, 0], 0.5);
    t.run(0.1);
    const before = placeOf(pole);
    t.right.squeeze = 0;
    t.run(0.3, () => expectNear(placeOf(pole), before));
  });

  it('stays finite with both hands at one point', () => {
    const { t, pole } = holdInBoth();
    t.glide(t.right, t.left.position, 0.5);
    t.left.squeeze = t.right.squeeze = 0;
    t.run(0.1);
    expect([...placeOf(pole), ...t.heard('release').at(-1).angularVelocity].every(Number.isFinite)).toBe(true);
  });

  it.each([0, 1, 2])('turns end for end when the hands swap places along axis %i', (axis) => {
    const along = (length, middle = [0, 1, 0]) => middle.with(axis, middle[axis] + length);
    const t = setTable();
    t.left.position = along(-0.3);
    t.right.position = along(0.3);
    const pole = t.box([0, 1, 0], along(0.5, [0.015, 0.015, 0.015]), { settings: { twoHands: 'share' } });
    t.run(0.1);
    t.press(t.left);
    t.press(t.right);
    t.glide(t.right, along(-0.9), 1);
    expect(pole.heldBy).toHaveLength(2);
    const end = vec3.transformQuat([], along(1, [0, 0, 0]), poseOf(pole).orientation);
    expectNear(end, along(-1, [0, 0, 0]));
  });

  it('throws as one when the hands open 40 ms apart', () => {
    const [together, apart] = [0, 0.04].map((gap) => {
      const { t, pole } = holdInBoth();
      t.run(0.5, (time) => {
        const angle = 6 * time * Math.min(1, time / 0.3) - 1.2;
        for (const hand of [t.left, t.right]) {
          hand.position[1] = 1 + 0.6 * (Math.cos(angle) - Math.cos(1.2));
          hand.position[2] = -0.6 * (Math.sin(angle) + Math.sin(1.2));
        }
        t.left.squeeze = Math.min(1, Math.max(0, 1 - (time - 0.38) / 0.04));
        t.right.squeeze = Math.min(1, Math.max(0, 1 - (time - 0.38 - gap) / 0.04));
      });
      expect(t.kinds()).toEqual(['transfer', 'throw']);
      return pole.getVelocity([0, 0, 0]);
    });
    expect(vec3.length(together)).toBeGreaterThan(3);
    expectNear(apart, together, 0.1 * vec3.length(together));
  });
});

describe('several players', () => {
  it('passes an object to a partner whose frames are on another clock', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    const partner = t.interaction.addPlayer();
    const theirs = {
      time: 5000,
      rig: at([0, 0, -1], turn([0, 1, 0], 180)),
      left: { ...at([0, 1, -0.95]), squeeze: 0 },
    };
    const both = (seconds, each = undefined) =>
      t.run(seconds, (time) => {
        each?.(time);
        theirs.time += 1 / 90;
        partner.update(theirs);
      });
    t.right.squeeze = 1;
    both(0.2);
    theirs.left.squeeze = 1;
    both(0.2);
    expect(t.heard('release')).toMatchObject([{ kind: 'transfer', hand: 'right' }]);
    expect(t.heard('release')[0].player).toBe(t.hands);
    expect(t.heard('grab')[1].player).toBe(partner);
    t.right.squeeze = 0;
    both(0.5, () => {
      theirs.left.position[1] += 0.2 / 45;
    });
    expect(partner.left.held).toBe(ball);
    expectNear(placeOf(ball), [0, 1.2, 0], 0.005);
    partner.remove();
    expect(t.kinds()).toEqual(['transfer', 'cancel']);
  });

  it('works for an added player while the default one sends no frames', () => {
    const t = setTable({ gravity: 9.81 });
    const ball = t.ball([0, 1, 0]);
    // Detached, as when it is given to an input source.
    const { update } = t.interaction.addPlayer();
    for (let i = 0; i <= 90; i++) {
      update({ time: i / 90, right: { ...at([0, 1 + i / 90, 0]), trigger: 1 } });
      t.interaction.stepPhysics();
    }
    expectNear(placeOf(ball), [0, 2, 0], 0.002);
  });
});
