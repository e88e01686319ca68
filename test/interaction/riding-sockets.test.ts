import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable, turn } from './table.js';

describe.each([
  ['with no physics', undefined],
  ['with bodies', 9.81],
])('a socket with a parent, %s', (_, gravity) => {
  function setTray() {
    const t = setTable({ gravity });
    const tray = t.box([0, 1, 0], [0.15, 0.01, 0.1], { mass: 0.5 });
    const cup = t.box([1, 1, 0], [0.03, 0.04, 0.03], { mass: 0.1 });
    const socket = t.interaction.addSocket({ parent: tray, pose: at([0, 0.05, 0]) });
    socket.insert(cup);
    t.press(t.right);
    const expectOnTray = () => expectNear(placeOf(cup), placeOf(tray).with(1, placeOf(tray)[1] + 0.05), 0.003);
    return { t, tray, cup, socket, expectOnTray };
  }

  it('keeps its object on a tray that is lifted and teleported, in every frame', () => {
    const { t, tray, expectOnTray } = setTray();
    t.glide(t.right, [0.2, 1.5, 0], 0.4, expectOnTray);
    t.frame.rig = at([4, 0, 0], turn([0, 1, 0], 90));
    t.run(0.2, expectOnTray);
    expect(placeOf(tray)[0]).toBeCloseTo(4, 1);
    expect(t.kinds()).toEqual([]);
  });

  it('gives its object to the other hand, and takes it back where the tray now is', () => {
    const { t, cup, socket, expectOnTray } = setTray();
    t.glide(t.right, [1, 1.2, 0], 0.3);
    t.left.position = placeOf(cup).with(1, placeOf(cup)[1] + 0.05);
    t.press(t.left);
    expect(t.hands.left.held).toBe(cup);
    t.swing(t.left, [0, 0.5, 0], 0.1);
    t.press(t.left, 0);
    t.run(0.15);
    expect(socket.held).toBe(cup);
    expectOnTray();
  });

  it('never takes what it rides on, and goes when that does', () => {
    const { t, tray, cup } = setTray();
    const onCup = t.interaction.addSocket({ parent: cup, pose: at([0, 0, 0]) });
    expect(onCup.insert(tray) || onCup.insert(cup)).toBe(false);
    tray.remove();
    t.step();
    expect(cup.socket).toBeUndefined();
    expect(() => t.interaction.addSocket({ parent: tray, pose: at([0, 0, 0]) })).toThrow("a socket's parent");
  });

  it('leaves a parent that its object overlaps where the hand holds it', () => {
    const { t, tray, socket } = setTray();
    socket.setPose(at([0, 0.01, 0]));
    t.glide(t.right, [0, 1.2, 0], 0.2);
    t.run(0.5, () => expectNear(placeOf(tray), t.right.position, 0.002));
    expect(t.kinds()).toEqual([]);
  });

  it.each([true, false])('takes what a player puts in it while setting off (inheriting: %s)', (inheritRigVelocity) => {
    for (const frames of [1, 2, 20]) {
      const t = setTable({ gravity, settings: { inheritRigVelocity } });
      t.ball([0, 1, 0]);
      t.interaction.addSocket({ parent: t.hands, pose: at([0, 1, 0]) });
      t.frame.rig = at([0, 0, 0]);
      t.press(t.right);
      t.run(0.1);
      t.run(frames / 90, (time) => {
        t.frame.rig.position[2] = 3 * time;
        t.right.squeeze = +(time < frames / 90);
      });
      expect(t.kinds()).toEqual(['place']);
    }
  });

  it("rides on a player's rig, at the player's size", () => {
    const t = setTable({ gravity });
    const pistol = t.ball([5, 1, 0]);
    t.interaction.addSocket({ parent: t.hands, pose: at([0.3, 0.8, 0]) }).insert(pistol);
    t.frame.rig = { ...at([0, 0, 0], turn([0, 1, 0], 180)), scale: 2 };
    t.run(0.3, (time) => t.frame.rig.position.fill(3 * time, 2));
    expectNear(placeOf(pistol), [-0.6, 1.6, 0.9]);
  });
});
