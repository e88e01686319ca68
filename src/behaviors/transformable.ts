import { quat, vec3 } from 'gl-matrix';
import { copyPose, createMount, createPose, type Hand, type Mount, type Pose } from '../index.js';
import { Attachment } from './attachment.js';
import { checkNumber, checkOptions, refuse } from './checks.js';
import { TransformGesture } from './transform-gesture.js';
import { TransformHandle } from './transform-handle.js';
import { LimitedTransform } from './transform-limits.js';
import type { Transformable, TransformableEvents, TransformableOptions } from './transformable-api.js';

const OWNER = 'transformable';
// Less than this, in metres, radians or shares, is rounding.
const STILL = 1e-9;

const isList = (list: unknown, length: number): list is number[] =>
  Array.isArray(list) && list.length === length && [...list].every((value) => Math.abs(value) <= 1e6);

function checkPose(pose: Pose): Pose {
  if (isList(pose?.position, 3) && isList(pose.orientation, 4) && quat.length(pose.orientation) > STILL) return pose;
  return refuse(OWNER, 'a pose is { position: [x, y, z], orientation: [x, y, z, w] }, all finite');
}

/** An object that one or two hands move, turn and scale, and that stays where it is let go. */
export function transformable(options: TransformableOptions = {}): Transformable {
  checkOptions(OWNER, options, ['translate', 'rotate', 'scale']);
  const transform = new LimitedTransform(options);
  const attachment = new Attachment<TransformableEvents>(OWNER, ['change']);
  const shown = { ...createPose(), scale: 1 };
  let mount: Mount | undefined;
  let gesture: TransformGesture | undefined;

  function show(hand?: Hand): void {
    const { pose, scale } = transform;
    const moved = vec3.distance(pose.position, shown.position) + Math.abs(scale - shown.scale);
    if (moved + vec3.distance(pose.orientation as never, shown.orientation as never) < STILL) return;
    copyPose(shown, pose);
    shown.scale = scale;
    mount?.resize(transform.size);
    mount?.place(pose);
    if (!attachment.has('change')) return;
    attachment.emit('change', { ...copyPose(createPose(), pose), scale, player: hand?.player, hand: hand?.side });
  }

  function set({ position, orientation }: Pose, scale: number): void {
    transform.moveTo(position);
    if (orientation !== transform.pose.orientation) transform.turnTo(orientation);
    transform.scaleTo(scale);
    gesture?.restart();
    show();
  }

  return {
    atDistance: true,
    mouseGestures: (['turn', 'pinch'] as const).filter((name) =>
      name === 'turn' ? transform.turns : transform.scales,
    ),
    on: attachment.on,
    get scale() {
      return transform.scale;
    },
    set scale(scale) {
      set(transform.pose, checkNumber(OWNER, scale, 'scale', 0));
    },
    getPose: (out) => copyPose(out, transform.pose),
    setPose: (pose) => set(checkPose(pose), transform.scale),
    reset: () => set(createPose(), 1),
    attach(object, context) {
      attachment.attach(object, context);
      mount = createMount(object, { twoHands: 'share' });
      gesture = new TransformGesture(transform, mount);
      mount.resize(transform.size);
      mount.place(transform.pose);
    },
    detach() {
      attachment.detach();
      if (attachment.object) return;
      // The object keeps its pose and size, so those are where it starts if it is added again.
      mount = gesture = undefined;
      transform.moveTo([0, 0, 0]);
      transform.turnTo([0, 0, 0, 1]);
      transform.scaleTo(1);
      Object.assign(shown, createPose(), { scale: 1 });
    },
    grab({ object }, grasp) {
      if (!mount || !gesture) return;
      // The object may be held back by a limit, turn under the hand or grow, so the hand is drawn where it is.
      grasp.drawnGrip = undefined;
      for (const handle of gesture.handles) handle.read(true);
      gesture.restart([...gesture.handles, new TransformHandle(grasp, mount, object.settings.distanceReach)]);
    },
    update({ grasps }) {
      gesture?.advance();
      show(grasps[grasps.length - 1].hand);
    },
    release: (_hold, grasp) => gesture?.restart(gesture.handles.filter((handle) => handle.grasp !== grasp)),
  };
}
