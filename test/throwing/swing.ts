import { quat, vec3 } from 'gl-matrix';
import { createInteraction, createThrowTracker } from 'handfeel';

export const UPRIGHT = [0, 0, 0, 1];
export const speedOf = (release) => Math.hypot(...release.velocity);
export const errorOf = (actual, wanted) => vec3.distance(actual, wanted) / vec3.length(wanted);
export const degreesBetween = (a, b) => (vec3.angle(a, b) * 180) / Math.PI;
export const turn = (axis, radians, from = UPRIGHT) => quat.multiply([], quat.setAxisAngle([], axis, radians), from);
export const yaw = (degrees) => turn([0, 1, 0], (degrees * Math.PI) / 180);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

// A motion gives the hand's pose at a time that counts from the instant at which the fingers begin to open.
export const steady =
  (velocity, through = [0.5, 1.4, -0.2]) =>
  (time) => ({ position: vec3.scaleAndAdd([], through, velocity, time), orientation: [...UPRIGHT] });

export const still = steady([0, 0, 0]);

/** Overhand at a constant speed, heading straight toward -Z at time 0. */
export const arc = (speed, radius) => (time) => {
  const angle = (-speed / radius) * time;
  return {
    position: [0, 1.4 + radius * Math.cos(angle), radius * Math.sin(angle)],
    orientation: turn([1, 0, 0], angle),
  };
};

/** Frames from `from` to `to` seconds around the release, which comes at 1 s on their clock. */
export function framesOf(
  motion,
  { rate = 90, phase = 0.4, ramp = 0.04, from = -0.6, to = 0.2, button = 'trigger' } = {},
) {
  const frames = [];
  for (let i = Math.ceil(from * rate); i < to * rate; i++) {
    const time = (i + phase) / rate;
    const value = time <= 0 ? 1 : Math.max(0, 1 - time / ramp);
    frames.push({ time: 1 + time, right: { ...motion(time), [button]: value } });
  }
  return frames;
}

/** Frames of a still hand whose buttons take these values in turn. A number is the trigger's. */
export const pressing = (values, hand = {}) =>
  values.map((value, i) => ({
    time: i / 90,
    right: { ...still(0), ...hand, ...(typeof value === 'number' ? { trigger: value } : value) },
  }));

/** What a tracker says of some frames. `object` is what it holds. */
export function track(frames, { object = undefined, hand = 'right', ...settings } = {}) {
  const tracker = createThrowTracker({ hand, settings });
  const heard = { grabs: [], releases: [], errors: [], tracker };
  tracker.on('grab', (grab) => {
    tracker.object = object;
    heard.grabs.push(grab);
  });
  tracker.on('release', (release) => heard.releases.push(release));
  tracker.on('error', ({ error }) => heard.errors.push(error));
  for (const frame of frames) tracker.update(frame);
  return heard;
}

function theOnly(releases) {
  if (releases.length !== 1) throw new Error(`Expected one release, not ${releases.length}.`);
  return releases[0];
}

export const releaseOf = (frames, options = {}) => theOnly(track(frames, options).releases);

/** The same through an interaction, with a ball where the first frame's hand is. */
function releaseOfBall(frames, settings = {}) {
  const interaction = createInteraction({ settings });
  const [{ rig = { position: [0, 0, 0], orientation: UPRIGHT }, right }] = frames;
  const offset = vec3.transformQuat([], vec3.scale([], right.position, rig.scale ?? 1), rig.orientation);
  const pose = { position: vec3.add([], offset, rig.position), orientation: UPRIGHT };
  interaction.add({ shape: { type: 'sphere', radius: 0.04 }, pose });
  const releases = [];
  interaction.on('release', (release) => releases.push(release));
  for (const frame of frames) interaction.update(frame);
  return theOnly(releases);
}

export const WAYS_IN = [
  ['the tracker', releaseOf],
  ['an interaction', releaseOfBall],
];

/** The frames with every pose from `time` on given in a tracking space that has turned and moved. */
export const recentred = (frames, time, orientation, shift = [0, 0, 0]) =>
  frames.map((frame) => {
    if (frame.time < time) return frame;
    const position = vec3.add([], vec3.transformQuat([], frame.right.position, orientation), shift);
    const right = { ...frame.right, position, orientation: quat.multiply([], orientation, frame.right.orientation) };
    return { ...frame, right };
  });
