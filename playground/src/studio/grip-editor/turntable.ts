import type { GripPoint, Pose, Side, Vec3 } from 'handfeel';
import { Euler, MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import { SIDES } from '../../common/sides.js';
import type { Stage } from '../../stage/scene.js';
import { mirrorTurn } from './grips.js';
import { createPreview, type Preview } from './preview.js';
import type { Subject } from './subject.js';

const HEIGHT = 1.5;
/** From the player to the nearest part of a preview, which keeps them out of reach in a headset. */
const AHEAD = 0.75;
/** Metres that a hand may stand out from the model. */
const HAND_ROOM = 0.11;
/** The pitch of the grip of a controller that points straight ahead. */
const UPRIGHT = Math.PI / 4;
const RESTING = { editing: { yaw: 0.9, pitch: 0 }, trying: { yaw: 0.25, pitch: 0 } };

/** The model in the right hand and in the left, side by side, turning as each other's reflections. */
export interface Turntable {
  readonly previews: Record<Side, Preview>;
  /** While true the hands are held as a player holds controllers, and the model goes where the grip puts it. */
  trying: boolean;
  setSubject(subject: Subject): void;
  hold(grip: GripPoint): void;
  /** In radians, as one side is dragged. */
  turn(side: Side, yaw: number, pitch: number): void;
  /** Points the flat screen's camera at it. */
  frame(): void;
  update(): void;
}

export async function createTurntable(stage: Stage, parent: Object3D): Promise<Turntable> {
  const previews = { left: await createPreview(parent, 'left'), right: await createPreview(parent, 'right') };
  const turns = structuredClone(RESTING);
  const [center, place, offset] = [new Vector3(), new Vector3(), new Vector3()];
  const [angles, rotation] = [new Euler(), new Quaternion()];
  let radius = HAND_ROOM;
  let length = 0;

  const currentTurn = () => turns[turntable.trying ? 'trying' : 'editing'];
  const spotOf = (x: number): Vec3 => [x, HEIGHT, -AHEAD - radius];

  function poseOf(side: Side): Pose {
    const { yaw, pitch } = currentTurn();
    const { trying } = turntable;
    rotation.setFromEuler(trying ? angles.set(UPRIGHT + pitch, yaw, 0, 'YXZ') : angles.set(pitch, yaw, 0, 'XYZ'));
    if (side === 'left') rotation.fromArray(mirrorTurn(rotation.toArray())).normalize();
    stage.rig.localToWorld(place.set(...spotOf((side === 'left' ? -0.9 : 0.9) * radius)));
    if (trying) place.y -= length / 5;
    else place.sub(offset.copy(center).applyQuaternion(rotation));
    return { position: place.toArray(), orientation: rotation.toArray() };
  }

  const turntable: Turntable = {
    previews,
    trying: false,
    setSubject(subject) {
      for (const side of SIDES) previews[side].setSubject(subject);
      center.copy(subject.center);
      length = subject.length;
      radius = length / 2 + HAND_ROOM;
    },
    hold(grip) {
      for (const side of SIDES) previews[side].hold(grip);
    },
    turn(side, yaw, pitch) {
      const turn = currentTurn();
      turn.yaw += side === 'left' ? -yaw : yaw;
      turn.pitch = MathUtils.clamp(turn.pitch + pitch, -Math.PI / 2, Math.PI / 2);
    },
    frame() {
      const [x, y, z] = spotOf(0);
      stage.setView({ position: [x, y + 1.5 * radius, z + 5.5 * radius], target: [x, y, z], fov: 22, across: 42 });
    },
    update() {
      for (const side of SIDES) previews[side].place(poseOf(side), turntable.trying ? 'hand' : 'model');
    },
  };
  return turntable;
}
