import fc from 'fast-check';
import { captureGrip, FormatError, modelOf, parseGrips, stringifyGrips } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { apart, between, jointsOf, moved, rotations, SIDES, vectors } from '../hand/support.js';
import { at, expectNear, placeOf, setTable, turn } from './table.js';

describe('changing grips', () => {
  it('applies to the next grab, and leaves a hold as it is', () => {
    const t = setTable();
    const ball = t.ball([0, 1, 0], { gripPoints: [{ name: 'old', position: [0.03, 0, 0] }] });
    t.press(t.right);
    ball.gripPoints = [{ name: 'new', position: [0, 0.03, 0] }];
    t.run(0.2);
    expect(t.hands.right.gripPoint.name).toBe('old');
    expectNear(placeOf(ball), [-0.03, 1, 0]);
    t.press(t.right, 0);
    expect(t.hands.right.gripPoint).toBeUndefined();
    t.press(t.right);
    t.run(0.2);
    expectNear(placeOf(ball), [0, 0.97, 0]);
  });

  it('keeps the old grips when new ones are refused, or a copy is changed', () => {
    const ball = setTable().ball([0, 1, 0], { gripPoints: [{ position: [0.03, 0, 0] }] });
    const assign = (points) => () => (ball.gripPoints = points);
    expect(assign({ position: [0, 0, 0] })).toThrow('must be a list');
    expect(assign([{ position: [0, 0, 0], end: [0, NaN, 0] }])).toThrow("grip point's end");
    expect(assign([{ position: [0, 0, 0], aims: 'yes' }])).toThrow('true or false');
    ball.gripPoints[0].position[0] = 9;
    expect(ball.gripPoints).toEqual([{ position: [0.03, 0, 0] }]);
  });
});

it.each([{ mirror: false }, { mirrored: 'no' }, false])('refuses to capture a grip with the options %j', (options) => {
  const t = setTable();
  const ball = t.ball([0, 1, 0]);
  t.press(t.right);
  expect(() => captureGrip(t.hands.right, ball, options as never)).toThrow('only option is `mirrored`');
});

describe.each(SIDES)('capturing from the %s hand', (side) => {
  /** Takes the object by a grip with a controller that is where the grip is, and gives the drawn joints. */
  function jointsOn(t, object, grip) {
    const start = object.getPose(at([0, 0, 0]));
    t.hands[side].release('cancel');
    object.gripPoints = [grip];
    t.frame[side] = { ...at([0.5, 1.2, 0], turn([0, 1, 0], 70)), trigger: 0, squeeze: 0 };
    t.run(0.1);
    t.hands[side].grab(object);
    t.run(0.5, () => modelOf(t.hands[side]).getJoints([]));
    return { start, now: object.getPose(at([0, 0, 0])), joints: modelOf(t.hands[side]).getJoints([]) };
  }
  const inFrame = (joints, { position, orientation: [x, y, z, w] }) =>
    moved(
      moved(
        joints,
        position.map((value) => -value),
      ),
      [0, 0, 0],
      [-x, -y, -z, w],
    );

  it.each([
    [true, 1],
    [false, 1],
    [true, 3],
  ])('draws a controller hand as the bare hand was (mirrored %s, rig scale %d)', (mirrored, scale) => {
    const t = setTable();
    t.frame.rig = { ...at([0, 0, 0], turn([0, 1, 0], 30)), scale };
    const box = t.box([0, 1, 0], [0.02, 0.1, 0.02]);
    box.setPose(at([0.1, scale, 0], turn([0.6, 0.8, 0], 40)));
    const pose = at([0.05, 1, 0.02], turn([1, 0, 0], 50));
    const joints = moved(jointsOf(side, [0.3, 0.1, 0.4, 0.5, 0.6]), pose.position, pose.orientation);
    t.frame[side] = { ...pose, source: 'hand', joints };
    t.run(0.1);
    const live = modelOf(t.hands[side]).getJoints([]);
    const grip = captureGrip(t.hands[side], box, { mirrored });
    expect(grip.hand).toBe(mirrored ? undefined : side);
    for (const curl of grip.fingers.ring) expect(curl).toBeCloseTo(0.5, 1);
    const again = jointsOn(t, box, parseGrips(stringifyGrips([grip]))[0]);
    expect(apart(inFrame(live, again.start), inFrame(again.joints, again.now))).toBeLessThan(0.003 * scale);
  });

  it('keeps the fingers that wrapped a held object', () => {
    const t = setTable();
    const ball = t.ball(t[side].position);
    t.press(t[side]);
    t.run(0.5, () => modelOf(t.hands[side]).getJoints([]));
    const live = modelOf(t.hands[side]).getJoints([]);
    const again = jointsOn(t, ball, captureGrip(t.hands[side]));
    const [before, after] = [inFrame(live, again.start), inFrame(again.joints, again.now)];
    // A thumb can also swing sideways, which curls cannot say.
    const withoutThumb = (joints) => joints.toSpliced(3, 12, ...Array(12).fill(0));
    expect(apart(withoutThumb(before), withoutThumb(after))).toBeLessThan(0.005);
    expect(apart(before, after)).toBeLessThan(0.02);
  });

  it('says what is missing', () => {
    const t = setTable();
    expect(() => captureGrip(t.hands[side])).toThrow('tracked');
    t.step();
    expect(() => captureGrip(t.hands[side])).toThrow('name one');
    expect(() => captureGrip(t.hands)).toThrow('takes a hand');
  });
});

describe('a grips file', () => {
  const file = (gripPoints, rest = {}) => JSON.stringify({ format: 'handfeel-grips', version: 1, gripPoints, ...rest });
  const position = [0, 0, 0];

  it('reads back whatever was written, with a BOM and CRLF too', () => {
    const curl = between(0, 1);
    const grip = fc.record(
      {
        name: fc.string(),
        position: vectors(2),
        orientation: rotations,
        end: vectors(2),
        aims: fc.boolean(),
        hand: fc.constantFrom(...SIDES),
        fingers: fc.record({ thumb: curl, ring: fc.tuple(curl, curl, curl) }, { requiredKeys: [] }),
      },
      { requiredKeys: ['position'] },
    );
    const property = fc.property(fc.array(grip), (grips) => {
      const saved = `\uFEFF${stringifyGrips(grips).replaceAll('\n', '\r\n')}`;
      expect(JSON.stringify(parseGrips(saved))).toBe(JSON.stringify(grips));
    });
    fc.assert(property, { seed: 15 });
  });

  it.each([
    ['{\n"format": ,}', 'corrupt', 'mug.json, line 2'],
    ['[]', 'corrupt', 'it is a list of 0'],
    ['{\0"\0', 'corrupt', 'UTF-8'],
    [file([], { format: 'handfeel-settings' }), 'corrupt', '"handfeel-settings"'],
    [file([], { version: 2 }), 'newer', 'Update handfeel'],
    [file(undefined), 'corrupt', '"gripPoints" must be a list'],
    [file([{ position }, {}]), 'corrupt', 'grip point 2: "position" must be'],
    [file([null]), 'corrupt', 'must be an object'],
    [file([{ position, orientation: [0, 0, 0, 0] }]), 'corrupt', '"orientation" must be'],
    [file([{ position, fingers: { pinky: 1 } }]), 'corrupt', '"fingers" must be'],
    [file([{ position, twist: 1 }]), 'newer', 'unknown field "twist"'],
    [file(Array(257).fill({ position })), 'too-large', 'limit is 256'],
    [' '.repeat(1_000_001), 'too-large', '1 MB'],
  ])('refuses bad file %#', (text, reason, message) => {
    const read = () => parseGrips(text, { name: 'mug.json' });
    expect(read).toThrow(FormatError);
    expect(read).toThrow(expect.objectContaining({ reason, message: expect.stringContaining(message) }));
  });

  it('writes nothing that it could not read', () => {
    expect(() => stringifyGrips([{ position: [0, NaN, 0] }])).toThrow('grip point 1: "position"');
  });
});
