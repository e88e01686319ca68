import { createThrowTracker } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { errorOf, framesOf, median, pressing, releaseOf, steady, still, track } from './swing.js';

/** The index of each frame that grabs or lets go. */
function changes(values, settings = {}, hand = {}) {
  const { grabs, releases } = track(pressing(values, hand), settings);
  const times = [...grabs.map(({ time }) => time), ...releases.map(({ detectedAt }) => detectedAt)];
  return times.map((time) => Math.round(time * 90)).sort((a, b) => a - b);
}

const RULES = ['peak', 'hysteresis', 'threshold'];

describe('the peak rule', () => {
  it('lets go 20 % below the peak of this hold, however hard that was', () => {
    expect(changes([0, 1, 0.81, 0.8, 0, 0.5, 0.41, 0.4])).toEqual([1, 3, 5, 7]);
  });

  it('needs enough pressure to leave room for that', () => {
    expect(changes([0, 0.1, 0.3, 0.1, 0])).toEqual([]);
  });

  it('grabs again on a clear rise, with no return to zero', () => {
    expect(changes([0, 1, 0.7, 0.6, 0.7, 0.6, 0.8])).toEqual([1, 2, 6]);
  });

  it('takes its fraction and its pressure from the settings', () => {
    expect(changes([0, 0.5, 0.7, 1, 0.6, 0.5], { grabPressure: 0.6, releaseFraction: 0.5 })).toEqual([2, 5]);
  });
});

describe('the other rules', () => {
  it('hysteresis grabs rising past 0.2 and lets go falling past 0.8', () => {
    expect(changes([0, 0.15, 0.25, 0.6, 1, 0.85, 0.75, 0.3, 0], { releaseRule: 'hysteresis' })).toEqual([2, 6]);
  });

  it('hysteresis lets go of a squeeze that never reached 0.8', () => {
    expect(changes([0, 0.3, 0.6, 0.58, 0.4, 0], { releaseRule: 'hysteresis' })).toEqual([1, 4]);
  });

  it('a threshold holds at or above its value', () => {
    expect(changes([0, 0.45, 0.5, 1, 0.5, 0.45], { releaseRule: 'threshold' })).toEqual([2, 5]);
  });
});

describe.each(RULES)('under the %s rule', (releaseRule) => {
  it('a hand that is squeezed in the very first frame has closed', () => {
    expect(changes([1, 1, 0], { releaseRule })).toEqual([0, 2]);
  });

  it.each([0.6, 0.8, 0.97])('30 s of tremor around %d drops nothing', (level) => {
    const values = Array.from({ length: 2700 }, (_, i) => level + 0.03 * Math.sin(i * 0.7));
    // Hysteresis lets go on falling past 0.8, and is meant to.
    if (releaseRule === 'hysteresis' && level === 0.8) values.fill(0.8);
    expect(changes(values, { releaseRule })).toEqual([0]);
  });

  it('an on/off grip grabs and throws', () => {
    const frames = framesOf(steady([0, 1, -4]), { button: 'squeeze', ramp: 1e-4 });
    for (const { right } of frames) right.profiles = ['htc-vive'];
    const release = releaseOf(frames, { releaseRule });
    expect(errorOf(release.velocity, [0, 1, -4])).toBeLessThan(1e-6);
    expect(Math.abs(release.time - 1)).toBeLessThan(1 / 90);
  });

  it('an Index grip holds as its force relaxes, and lets go when the fingers lift', () => {
    const forces = [0, 0.1, 0.8, 0.5, 0.2, 0.1, 0.1, 0.02];
    const values = [
      ...forces.map((squeeze) => ({ squeeze, squeezePressed: true })),
      { squeeze: 0, squeezePressed: false },
    ];
    expect(changes(values, { releaseRule }, { profiles: ['valve-index'] })).toEqual([2, 8]);
  });
});

it.each(['peak', 'hysteresis'])(
  'a trembling trigger that is slowly let out never chatters under the %s rule',
  (releaseRule) => {
    const values = Array.from({ length: 900 }, (_, i) => Math.max(0, 0.97 - i / 800 + 0.03 * Math.sin(i)));
    expect(changes(values, { releaseRule })).toHaveLength(2);
  },
);

describe('with two buttons', () => {
  const both = (pairs) => pairs.map(([trigger, squeeze]) => ({ trigger, squeeze }));

  it('the one that grabbed decides the release', () => {
    expect(
      changes(
        both([
          [0, 0],
          [0, 1],
          [1, 1],
          [0, 1],
          [1, 1],
          [1, 0],
        ]),
      ),
    ).toEqual([1, 5]);
  });

  it('grabWith leaves the other free', () => {
    expect(
      changes(
        both([
          [1, 0],
          [0, 0],
          [0, 1],
          [0, 0],
        ]),
        { grabWith: 'squeeze' },
      ),
    ).toEqual([2, 3]);
  });
});

it.each(['straight', 'accelerating', 's-shaped'])('the start of a %s ramp is found between frames', (ramp) => {
  const misses = Array.from({ length: 21 }, (_, seed) => {
    const { frames, truth } = simulateThrow({ seed, ramp });
    return Math.abs(releaseOf(frames).time - truth.time);
  });
  expect(median(misses)).toBeLessThan(0.003);
  expect(Math.max(...misses)).toBeLessThan(0.008);
});

describe('the tracker', () => {
  it("takes one hand's input, which the caller may reuse, and says whether the hand is closed", () => {
    const tracker = createThrowTracker({ hand: 'left' });
    const releases = [];
    const closed = new Set();
    const input = { ...still(0), trigger: 0 };
    tracker.on('release', (release) => releases.push(release));
    for (const { time, right } of framesOf(steady([0, 0, -5]))) {
      input.position.splice(0, 3, ...right.position);
      input.trigger = right.trigger;
      tracker.update(time, input, { position: [0, 0, 0], orientation: [0, 1, 0, 0] });
      closed.add(tracker.closed);
    }
    expect([...closed]).toEqual([true, false]);
    expect(releases).toMatchObject([{ hand: 'left', velocity: [0, 0, 5].map((x) => expect.closeTo(x, 6)) }]);
  });

  it('changes settings while running, and a refused change changes nothing', () => {
    const tracker = createThrowTracker();
    tracker.configure({ boost: 2 });
    expect(() => tracker.configure({ boost: 1, leverage: 3 })).toThrow(/"leverage" must be a number from 0 to 1/);
    expect(tracker.settings.boost).toBe(2);
  });

  it('names the remedy for a wrong hand or a missing frame', () => {
    expect(() => createThrowTracker({ hand: 'both' })).toThrow(/"left" or "right"/);
    expect(() => createThrowTracker().update(undefined)).toThrow(/needs a frame with a time/);
  });
});

it.each([
  [0.1, 0.1],
  [0.14, 0.15],
  [0.15, 0.3],
])('a grip that eases by %d over %d s before it opens is timed from the opening', (share, seconds) => {
  const errors = Array.from({ length: 18 }, (_, seed) => {
    const { frames, truth } = simulateThrow({ seed, rate: [72, 90, 120][seed % 3] });
    for (const { time, right } of frames) {
      right.trigger *= 1 - share * Math.min(1, Math.max(0, 1 + (time - truth.time) / seconds));
    }
    return errorOf(releaseOf(frames).velocity, truth.velocity);
  });
  expect(median(errors)).toBeLessThan(0.05);
});

describe('an on/off button', () => {
  const { frames, truth } = simulateThrow({
    control: 'button',
    pressure: 1,
    ramp: 'straight',
    rampSeconds: 0.04,
    rate: 120,
  });

  it.each([{}, { lateForgiveness: 0 }, { lateForgiveness: 1 }])('is read before its click under %j', (settings) => {
    expect(Math.abs(releaseOf(frames, settings).time - truth.time)).toBeLessThan(0.005);
  });

  it('that clicks at the first touch is read at its click when buttonTravel is 0', () => {
    const { frames, truth } = simulateThrow({ control: 'button', rampSeconds: 0.001, rate: 120 });
    expect(truth.time - releaseOf(frames).time).toBeGreaterThan(0.012);
    expect(Math.abs(truth.time - releaseOf(frames, { buttonTravel: 0 }).time)).toBeLessThan(0.005);
  });
});
