import { readFileSync } from 'node:fs';
import { vec3 } from 'gl-matrix';
import {
  createInteraction,
  createThrowTracker,
  describeHand,
  type HandInput,
  type InputFrame,
  type Pose,
  type ReleaseEvent,
} from 'handfeel';
import type { LeapOptions } from 'handfeel/leap';
import { readRecording } from 'handfeel/recording';
import { describe, expect, test } from 'vitest';
import { record, releasesIn } from '../recording/session.js';
import { distance } from '../support/distance.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { generatedGrab, type HandOptions, leapFrame, leapHand } from './messages.js';
import { startService } from './service.js';

const ORIGIN: Pose = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
const near = (values: ArrayLike<number>, digits = 6) => Array.from(values, (value) => expect.closeTo(value, digits));

async function see(hand: HandOptions, options: LeapOptions = { pose: ORIGIN }, head?: Pose): Promise<HandInput> {
  const service = await startService(options);
  await service.connect();
  if (head) service.leap.head = head;
  await service.send(leapFrame(0, leapHand(hand)));
  return service.poll(0)[0][hand.side ?? 'right'] as HandInput;
}

async function watch(clip: { timestamp: number }[]): Promise<InputFrame[]> {
  const { connect, play, errors } = await startService();
  await connect();
  const frames = await play(clip);
  expect(errors).toEqual([]);
  return frames;
}

/** Puts a ball where the right hand first closes, and plays the frames to it. */
function handleBall(frames: InputFrame[]) {
  const closed = frames.find(
    ({ right }) => right && describeHand(right.joints as number[], 'right').curls.middle > 0.5,
  );
  const start = closed?.right?.position as Pose['position'];
  const interaction = createInteraction();
  interaction.add({ shape: { type: 'sphere', radius: 0.04 }, pose: { ...ORIGIN, position: start } });
  const grabs: number[] = [];
  const releases: ReleaseEvent[] = [];
  interaction.on('grab', ({ time }) => grabs.push(time));
  interaction.on('release', (release) => releases.push(release));
  for (const frame of frames) interaction.update(frame);
  return { start, grabs, releases };
}

describe('joints', () => {
  test.each(['left', 'right'] as const)('of a %s hand are the 25 of WebXR, in metres, with its axes', async (side) => {
    const { joints, bases } = leapHand({ side, curl: 0.6 });
    const seen = await see({ side, curl: 0.6 });
    expect(seen.joints).toEqual(near(joints));
    bases.forEach((basis, joint) => {
      const turn = seen.jointOrientations?.slice(4 * joint, 4 * joint + 4) as number[];
      expect(vec3.transformQuat([0, 0, 0], [1, 0, 0], turn)).toEqual(near(basis[0], 4));
      expect(vec3.transformQuat([0, 0, 0], [0, 0, 1], turn)).toEqual(near(basis[2], 4));
    });
    expect(seen.elbow).toEqual({ position: near([0, 0.2, 0.25]), orientation: near([0, 0, 0, 1]) });
  });

  test('of a left hand are the same with mirrored bases as with proper ones', async () => {
    const hand = { side: 'left', curl: 0.4 } as const;
    expect(leapHand({ ...hand, service: 'old' }).pointables).not.toEqual(leapHand(hand).pointables);
    expect(await see({ ...hand, service: 'old' })).toEqual(await see(hand));
  });

  test('that an early service lacks are estimated within 2 cm', async () => {
    const { joints = [] } = await see({ service: 'early' });
    const truth = leapHand().joints;
    for (let at = 0; at < 75; at += 3) expect(distance(joints.slice(at), truth.slice(at))).toBeLessThan(0.02);
  });

  test('of two hands on one side come from the surer one', async () => {
    const { connect, send, poll } = await startService({ pose: ORIGIN });
    const [unsure, sure] = [leapHand({ at: [300, 200, 0] }), leapHand()];
    Object.assign(unsure.hand, { id: 9, confidence: 0.2 });
    for (const finger of unsure.pointables) finger.handId = 9;
    await connect();
    await send(leapFrame(0, unsure, sure));
    expect(poll(0)[0].right?.joints).toEqual(near(sure.joints));
  });
});

describe('mounts', () => {
  const at: HandOptions['at'] = [100, 300, 50];

  test('on a desk the sensor lies in front of the player', async () => {
    expect((await see({ at }, {})).joints?.slice(0, 3)).toEqual(near([0.1, 1.4, -0.3]));
  });

  test('on a headset it looks where the head looks', async () => {
    expect((await see({ at }, { mount: 'head' })).joints?.slice(0, 3)).toEqual(near([-0.1, 1.55, -0.38]));
    const facingLeft: Pose = { position: [1, 1.6, 0], orientation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] };
    expect((await see({ at }, { mount: 'head' }, facingLeft)).joints?.slice(0, 3)).toEqual(near([0.62, 1.55, 0.1]));
  });
});

describe('time', () => {
  test("frames keep the sensor's spacing on the app's clock, and go on rising when the sensor's restarts", async () => {
    const { connect, play } = await startService();
    await connect();
    const clip = generatedGrab();
    const times = [...(await play(clip, 100)), ...(await play(clip, 101.02))].map(({ time }) => time);
    expect(times).toEqual(near([100, 101.02].flatMap((from) => clip.map((_, index) => from + index / 110))));
  });

  test('a sensor that goes silent loses its hands, and their hold ends gently', async () => {
    const { connect, play, poll } = await startService();
    await connect();
    const frames = await play(generatedGrab().slice(0, 60));
    for (let time = 0.56; time < 3; time += 1 / 60) frames.push(...poll(time));
    expect(frames.at(-1)).toEqual({ time: expect.closeTo(3, 1), head: frames[0].head });
    expect(releasesIn(frames)).toMatchObject([{ kind: 'cancel' }]);
  });
});

test.each(['bridge', 'old', 'early'] as const)(
  'a fist from the %s service carries a ball and lets it go',
  async (service) => {
    const { start, grabs, releases } = handleBall(await watch(generatedGrab({ service })));
    expect(grabs).toHaveLength(1);
    expect(releases).toMatchObject([{ hand: 'right', kind: 'drop', velocity: near([0.3, 0, 0], 1) }]);
    expect(releases[0].position[0] - start[0]).toBeGreaterThan(0.1);
  },
);

describe.each(['left', 'right'] as const)("the sensor's own strength for a %s pinch", (side) => {
  /** Half a second of an open hand, a second with the tips `gap` mm apart, and an open hand again. */
  const pinching = (gap: number, pinchStrength: unknown) =>
    Array.from({ length: 60 }, (_, index) => {
      const closed = index >= 15 && index < 45;
      const seen = leapHand({ side, curl: 0.3, service: 'early' });
      const [thumb, finger] = [0, 1].map((type) => seen.pointables.find((each) => each.type === type));
      const share = gap / distance(thumb.tipPosition, finger.tipPosition);
      if (closed) thumb.tipPosition = vec3.lerp([], finger.tipPosition, thumb.tipPosition, share);
      else return leapFrame(index / 30, leapHand({ side, service: 'early' }));
      Object.assign(seen.hand, { pinchStrength });
      return leapFrame(index / 30, seen);
    });

  test.each([
    { name: 'tips 22 mm apart grab', gap: 22, strength: 1, releases: 1 },
    { name: 'tips 26 mm apart grab', gap: 26, strength: 0.9, releases: 1 },
    { name: 'a loose curl does not', gap: 33, strength: 0.75, releases: 0 },
    { name: 'a thumb on another finger does not', gap: 60, strength: 1, releases: 0 },
    { name: 'a strength that is no number is left out', gap: 26, strength: 'full', releases: 0 },
  ])('$name, live and from a recording', async ({ gap, strength, releases }) => {
    const frames = await watch(pinching(gap, strength));
    expect(releasesIn(frames)).toHaveLength(releases);
    expect((await readRecording(record(frames))).frames).toEqual(frames);
    const interaction = createInteraction();
    for (const frame of frames.slice(0, 40)) interaction.update(frame);
    expect(interaction.player[side].gesture === 'pinch').toBe(releases > 0);
  });
});

describe.skipIf(!hasRecordings)('real clips', () => {
  const clip = (name: string) =>
    readFileSync(recordingPath(`leap/${name}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test('the grab clip picks up a ball and releases it, once for each time that the sensor saw a fist', async () => {
    const { grabs, releases } = handleBall(await watch(clip('grab')));
    // Between the times at which the sensor's own grab strength starts to move and has finished.
    const between = (from: number, to: number) => expect.toSatisfy((time: number) => time > from && time < to);
    expect(grabs).toEqual([between(0.3, 0.6), between(2, 2.8)]);
    expect(releases).toMatchObject([{ kind: 'drop', time: between(1, 1.4) }, { time: between(2.8, 3.1) }]);
  });

  test('the grab clip closes while its second pinch is still 22 to 30 mm wide', async () => {
    const frames = (await watch(clip('grab'))).filter(({ time }) => time > 1.5 && time < 2.35);
    const gaps = frames.map(({ right }) => distance(right.joints.slice(12, 15), right.joints.slice(27, 30)));
    expect(Math.min(...gaps)).toBeGreaterThan(0.022);
    const tracker = createThrowTracker();
    const closedAt = frames.findIndex((frame) => {
      tracker.update(frame);
      return tracker.closed;
    });
    expect(gaps[closedAt]).toBeLessThan(0.03);
  });

  test('the pinch clip, whose fingers have no type, is one pinch', async () => {
    const frames = await watch(clip('pinch-with-bases'));
    const gestureAt = (index: number) => describeHand(frames[index].right?.joints as number[], 'right').gesture;
    expect([gestureAt(0), gestureAt(60)]).toEqual(['open', 'pinch']);
    expect(releasesIn(frames)).toMatchObject([{ hand: 'right', kind: 'drop' }]);
  });

  test('in the clip of two hands only the left one closes', async () => {
    const frames = await watch(clip('two-hands'));
    expect(frames[0].left?.position[0]).toBeLessThan(frames[0].right?.position[0] as number);
    expect(releasesIn(frames).map(({ hand }) => hand)).toEqual(['left']);
  });
});
