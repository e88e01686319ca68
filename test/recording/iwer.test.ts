import { readFileSync } from 'node:fs';
import { mat4 } from 'gl-matrix';
import type { InputFrame, Pose, Side } from 'handfeel';
import { ActionRecorder } from 'iwer';
import { afterEach, expect, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { errorOf, LEFT_THROW, RIGHT_THROW, read, releasesIn, twoThrows } from './session.js';

afterEach(() => vi.restoreAllMocks());

const matrixOf = ({ position, orientation }: Pose) =>
  mat4.fromRotationTranslation(mat4.create(), orientation, position);

/** A WebXR input source that shows one side of whatever frame is being recorded. */
function sourceFor(side: Side, fields: object = {}) {
  const base = { handedness: side, targetRayMode: 'tracked-pointer', profiles: ['oculus-touch-v3'] };
  return { ...base, side, targetRaySpace: { side, ray: true }, gripSpace: { side }, ...fields };
}
const controller = (side: Side, fields?: object) =>
  sourceFor(side, { gamepad: { mapping: 'xr-standard', buttons: [], axes: [0, 0] }, ...fields });
const bareHand = (side: Side) =>
  sourceFor(side, { hand: new Map(Array.from({ length: 25 }, (_, i) => [i, { jointName: `joint-${i}` }])) });

/** Passes frames through IWER's own recorder. */
function captureOf(frames: InputFrame[], inputSources: ReturnType<typeof sourceFor>[]): string {
  const recorder = new ActionRecorder({ inputSources } as never, {} as never);
  const now = vi.spyOn(performance, 'now');
  for (const frame of frames) {
    now.mockReturnValue(frame.time * 1000);
    for (const source of inputSources) {
      const value = frame[source.side]?.trigger ?? 0;
      const buttons = [
        { pressed: value > 0, touched: true, value },
        { pressed: false, touched: false, value: 0 },
        null,
      ];
      if ('gamepad' in source) Object.assign(source.gamepad as object, { buttons });
    }
    const poseOf = ({ side, ray }: { side: Side; ray?: boolean }) => (ray ? frame[side]?.ray : frame[side]) as Pose;
    recorder.recordFrame({
      getViewerPose: () => ({ transform: { matrix: matrixOf(frame.head as Pose) } }),
      getPose: (space: { side: Side }) => poseOf(space) && { transform: { matrix: matrixOf(poseOf(space)) } },
      fillJointRadii: (_: unknown, radii: Float32Array) => !!radii.fill(0.008),
      fillPoses(_: unknown, base: { side: Side }, out: Float32Array) {
        const fromBase = mat4.invert(mat4.create(), matrixOf(poseOf(base))) as mat4;
        const joints = frame[base.side]?.joints as number[];
        for (let i = 0; i < 25; i++)
          out.set(mat4.translate(mat4.create(), fromBase, joints.slice(3 * i, 3 * i + 3)), 16 * i);
        return true;
      },
    } as never);
  }
  return recorder.toJSON();
}

test('a capture of controllers gives the throws that were made', async () => {
  const { frames } = await read(captureOf(twoThrows(), [controller('right'), controller('left')]));
  expect(frames[0].right).toMatchObject({
    source: 'controller',
    profiles: ['oculus-touch-v3'],
    touches: { index: 1, thumb: 0 },
  });
  const [right, left, ...others] = releasesIn(frames);
  expect([right.hand, left.hand, others]).toEqual(['right', 'left', []]);
  expect(errorOf(right.velocity, RIGHT_THROW)).toBeLessThan(0.05);
  expect(errorOf(left.velocity, LEFT_THROW)).toBeLessThan(0.05);
});

test('joints come back in tracking space, and close the hand', async () => {
  const session = twoThrows({ source: 'hand' });
  const { frames } = await read(captureOf(session, [bareHand('left'), bareHand('right')]));
  frames.forEach(({ left }, i) => {
    const indexTip = (joints: number[] = []) => joints.slice(27, 30);
    expect(distance(indexTip(left?.joints), indexTip(session[i].left?.joints))).toBeLessThan(0.003);
  });
  expect(releasesIn(frames)).toMatchObject([
    { hand: 'right', kind: 'throw' },
    { hand: 'left', kind: 'throw' },
  ]);
});

test('a source with no side or grip takes a free hand, and gaze takes none', async () => {
  const sources = [
    controller('left', { handedness: 'none', targetRayMode: 'gaze' }),
    controller('right', { handedness: 'none', gripSpace: null }),
  ];
  const { frames } = await read(captureOf(twoThrows(), sources));
  expect(releasesIn(frames)).toMatchObject([{ hand: 'right', kind: 'throw' }]);
});

test('a hand that is missing from a frame is not tracked in it', async () => {
  const session = twoThrows().map((frame, i) => (i === 5 ? { ...frame, left: undefined } : frame));
  const { frames } = await read(captureOf(session, [controller('left'), controller('right')]));
  expect(frames.map(({ left }) => !!left)).toEqual(session.map(({ left }) => !!left));
});

test('a damaged capture is refused with the path of the fault', async () => {
  const capture = JSON.parse(captureOf(twoThrows().slice(0, 4), [controller('left')]));
  capture.frames[2][8][8].pop();
  await expect(read(JSON.stringify(capture))).rejects.toThrow(
    'take.jsonl: "frames[2][8][8]" must be a list of 7 numbers',
  );
  capture.frames[1][8][0] = 5;
  await expect(read(JSON.stringify(capture))).rejects.toThrow(
    '"frames[1][8]" is from input 5, which is not in "schema"',
  );
});

test.skipIf(!hasRecordings)('a real Quest capture goes from controllers to hands and back', async () => {
  const { frames, warnings } = await read(readFileSync(recordingPath('quest/controllers-and-hands.json')));
  const hands = frames.flatMap(({ right }) => right ?? []);
  expect(hands.map(({ source }) => source).filter((source, i, all) => source !== all[i - 1])).toEqual([
    'controller',
    'hand',
    'controller',
  ]);
  for (const { joints, position } of hands)
    if (joints) expect(distance(joints.slice(0, 3), position)).toBeLessThan(0.12);
  expect(warnings).toEqual([]);
});
