import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jointsOf, moved, PINCH, realPoses, SIDES } from '../hand/support.js';
import { recordingPath } from '../support/recordings.js';
import { at, expectNear, placeOf, setTable } from './table.js';

const OPEN = [0.1, 0.1, 0.1, 0.1, 0.1];
const FIST = [0.6, 0.9, 0.9, 0.9, 0.9];
const READY = [0.6, 0.15, 0.9, 0.9, 0.9];
const TOOL = { settings: { grabWith: 'squeeze' } };

describe.each(SIDES)('a bare %s hand', (side) => {
  function setHand(options = TOOL, table = {}) {
    const t = setTable(table);
    const hand = { ...at([0, 1, 0]), source: 'hand' };
    Object.assign(t.frame, { left: undefined, right: undefined, [side]: hand });
    let curls = OPEN;
    const show = (joints) => (hand.joints = moved(joints, hand.position));
    /** Brings the fingers to these curls, while the hand moves along -Z. */
    function shape(to, seconds = 0.1, speed = 0) {
      const from = curls;
      t.run(seconds, (time) => {
        hand.position[2] -= speed / 90;
        show(
          jointsOf(
            side,
            from.map((curl, f) => curl + (to[f] - curl) * Math.min(1, time / seconds)),
          ),
        );
      });
      curls = to;
    }
    const stay = (seconds = 0.4, speed = 0) => shape(curls, seconds, speed);
    const tool = t.box([0, 1, 0], [0.02, 0.02, 0.5], options);
    stay(0.1);
    const shots = () => t.heard('use').filter(({ pressed }, i, all) => pressed && !all[i - 1]?.pressed).length;
    return { ...t, hand, tool, show, shape, stay, shots };
  }

  it.each([
    ['the object', TOOL, {}],
    ['the whole scene', {}, TOOL],
  ])('fires with its index finger and keeps hold, with grabWith set on %s', (_, own, table) => {
    const { shape, stay, shots, kinds, heard } = setHand(own, table);
    shape(FIST);
    stay();
    expect(heard('use')).toEqual([]);
    for (let shot = 1; shot <= 3; shot++) {
      shape(READY);
      stay(shot === 1 ? 0.3 : 0.03);
      shape(FIST);
      stay(0.05);
      expect([shots(), heard('use').at(-1).value]).toEqual([shot, 1]);
    }
    expect(kinds()).toEqual([]);
    shape(OPEN);
    expect([kinds(), heard('use').at(-1).pressed, shots()]).toEqual([['drop'], false, 3]);
  });

  it('takes a tool with its index finger out, and does not fire if that finger only closes late', () => {
    const { shape, stay, shots, tool } = setHand();
    shape(READY);
    expect(tool.heldBy).toHaveLength(1);
    stay(0.1);
    shape(FIST);
    stay();
    expect(shots()).toBe(0);
  });

  it('does not fire as it clenches in a throw', () => {
    const { shape, stay, shots, kinds } = setHand();
    shape(READY);
    stay();
    stay(0.1, 3);
    shape(FIST, 0.1, 3);
    shape(OPEN, 0.1, 3);
    expect([shots(), kinds()]).toEqual([0, ['throw']]);
  });

  it('does not fire for one misread frame, or in a pinch', () => {
    const { shape, stay, shots, show, step, tool } = setHand();
    shape(READY);
    stay();
    show(jointsOf(side, FIST));
    step();
    stay();
    shape(OPEN);
    stay();
    shape(PINCH);
    stay();
    expect([shots(), tool.heldBy.length]).toEqual([0, 1]);
  });

  it('does not take a tool by pointing at it', () => {
    const { shape, stay, tool } = setHand();
    tool.setPose(at([0, 1, -1]));
    shape(READY);
    stay(1, 0.6);
    expect(tool.heldBy).toEqual([]);
  });

  it('still drops what is no tool when its index finger opens', () => {
    const { shape, kinds, heard } = setHand({});
    shape(FIST);
    shape(READY);
    expect([kinds(), heard('use')]).toEqual([['drop'], []]);
  });

  it('slides along a line when its fist loosens, and lets go when it relaxes', () => {
    const { shape, stay, tool, kinds } = setHand({ gripPoints: [{ position: [0, 0, 0.5], end: [0, 0, -0.5] }] });
    shape(FIST);
    stay();
    shape([0.2, 0.5, 0.5, 0.5, 0.5]);
    stay(0.5, 0.5);
    expectNear(placeOf(tool), [0, 1, 0], 0.01);
    expect(kinds()).toEqual([]);
    shape([0.2, 0.3, 0.3, 0.3, 0.3]);
    expect(kinds()).toEqual(['drop']);
  });

  it.skipIf(!existsSync(recordingPath('hand-poses')))("works a trigger with a real person's hand shapes", () => {
    const { show, run, shots, kinds } = setHand();
    for (const name of ['rest', 'asl s', 'asl l', 'asl s', 'asl 1', 'asl a', 'asl g', 'asl t']) {
      show(realPoses(side).find(({ names }) => names.includes(name)).joints);
      run(0.4);
    }
    expect([shots(), kinds()]).toEqual([3, []]);
  });
});
