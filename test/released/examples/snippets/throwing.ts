import { createThrowTracker, type Estimator, type HandInput, type Release, reestimate, type Vec3 } from 'handfeel';

declare function takeWhatIsNear(position: Vec3): void;
declare function launch(velocity: Vec3, angularVelocity: Vec3): void;
declare function drawArc(from: Vec3, velocity: Vec3): void;
declare function onFrame(play: (seconds: number, input: HandInput | undefined) => void): void;
declare const release: Release;

// #region tracker
const tracker = createThrowTracker({ hand: 'right' });
tracker.on('grab', ({ position }) => takeWhatIsNear(position));
tracker.on('release', ({ velocity, angularVelocity }) => launch(velocity, angularVelocity));

// `input` is { position, orientation, trigger, squeeze }, or undefined while the hand is not tracked.
onFrame((seconds, input) => tracker.update(seconds, input));
// #endregion

// #region custom
const lastStep: Estimator = (samples) => {
  const [from, to] = samples.slice(-2);
  const velocity = to.position.map((x, axis) => (x - from.position[axis]) / (to.time - from.time)) as Vec3;
  return { velocity, angularVelocity: [0, 0, 0] };
};
tracker.configure({ estimator: lastStep });
// #endregion

// #region ghost
drawArc(release.position, reestimate(release, { estimator: 'average' }).velocity);
// #endregion
