import { createHandModel, type Side } from 'handfeel';
import { createHandRig } from 'handfeel/three';
import { AnimationClip, type Bone, type Object3D, QuaternionKeyframeTrack, VectorKeyframeTrack } from 'three';

const SECONDS = 2;
const KEYS = 24;

/** A clip of fingers rippling, as an artist might supply. It is keyed by posing `root`, which is then put back. */
export function keyIdle(root: Object3D, side: Side): AnimationClip {
  const model = createHandModel(side);
  const rig = createHandRig(root, model, { fingersOnly: true });
  const bones = root.getObjectsByProperty('isBone', true) as Bone[];
  const times = Array.from({ length: KEYS + 1 }, (_, key) => (key * SECONDS) / KEYS);
  model.weight = 1;
  const keys = times.map((time) => {
    Object.values(model.fingers).forEach((finger, f) => {
      finger.curl = 0.22 + (f === 0 ? 0.06 : 0.17) * Math.sin((2 * Math.PI * time) / SECONDS + f);
    });
    rig.update();
    return bones.map(({ position, quaternion }) => ({ place: position.toArray(), turn: quaternion.toArray() }));
  });
  rig.dispose();
  const tracks = bones.flatMap(({ name }, b) => [
    new VectorKeyframeTrack(
      `${name}.position`,
      times,
      keys.flatMap((key) => key[b].place),
    ),
    new QuaternionKeyframeTrack(
      `${name}.quaternion`,
      times,
      keys.flatMap((key) => key[b].turn),
    ),
  ]);
  return new AnimationClip('idle', SECONDS, tracks);
}
