import type { Grabbable, Socket } from '../../interaction/handles.js';
import type { Interaction } from '../../interaction/interaction-api.js';
import type { SocketOptions } from '../../interaction/options.js';
import { uprightPoseOf } from '../../interaction/sockets/upright.js';
import { composePoses, createPose, type Pose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { Ghost, SceneEngine } from './engine.js';
import type { SceneObjects } from './objects.js';
import type { SceneSocket } from './scene-handles.js';
import type { SceneSocketOptions } from './scene-hands-api.js';
import { onMirroredNode } from './socket-mirror.js';

const pose = /* @__PURE__ */ createPose();

function isNode<SceneObject>(engine: SceneEngine<SceneObject>, candidate: SceneObject): boolean {
  const isPlayerOrGrabbable = ['getRig', 'heldBy', 'wearer'].some((member) => member in Object(candidate));
  try {
    return !isPlayerOrGrabbable && isPose(engine.getPose(createPose(), candidate));
  } catch {
    return false;
  }
}

/** A socket's `parent` as the core takes it. What is neither a grabbable nor a node is left for the core to judge. */
function resolveSocketParent<SceneObject>(
  engine: SceneEngine<SceneObject>,
  grabbableOf: (object: SceneObject) => Grabbable | undefined,
  parent: SocketOptions<SceneObject>['parent'],
): { parent: SocketOptions['parent']; node?: SocketOptions['node'] } {
  const node = parent as SceneObject;
  if (grabbableOf(node) || !isNode(engine, node)) {
    return { parent: parent as Grabbable | undefined };
  }
  const carrierOf = (object: SceneObject | null | undefined): Grabbable | undefined =>
    object ? (grabbableOf(object) ?? carrierOf(engine.getParent?.(object))) : undefined;
  return {
    parent: undefined,
    node: { getPose: (out) => engine.getPose(out, node), getCarrier: () => carrierOf(node) },
  };
}

interface ShownGhost {
  ghost: Ghost;
  getPose: Socket['getPose'];
  seat: Pose;
}

const drawGhost = ({ ghost, getPose, seat }: ShownGhost): void =>
  ghost.setPose(composePoses(pose, getPose(pose), seat));

/** The sockets of a scene, with their ghosts. */
export interface SceneSockets<SceneObject> {
  add(options: SceneSocketOptions<SceneObject>): SceneSocket<SceneObject>;
  /** Call it once objects and hands have been drawn. */
  draw(): void;
}

export function createSceneSockets<SceneObject extends object, Body>(
  interaction: Interaction<Body>,
  engine: SceneEngine<SceneObject>,
  objects: SceneObjects<SceneObject, Body>,
  ghostByDefault: boolean,
): SceneSockets<SceneObject> {
  /** Each socket that shows a ghost, with its `getPose` as it was before a left-handed renderer mirrored that. */
  const withGhost = new WeakMap<Socket, Socket['getPose']>();
  const onNode = new WeakSet<Socket>();
  const ghosts = new Map<Grabbable, ShownGhost>();
  const socketed = new Set<Grabbable>();
  let filledOnNodes = 0;

  interaction.on('sockethover', ({ player, socket, object }) => {
    const getPose = player === interaction.player && withGhost.get(socket);
    const ghost = getPose && engine.createGhost?.(objects.objectOf(object), objects.isSeparate);
    if (ghost) ghosts.set(object, { ghost, getPose, seat: uprightPoseOf(engine, objects.objectOf(object)) });
  });
  interaction.on('socketunhover', ({ object }) => {
    ghosts.get(object)?.ghost.dispose();
    ghosts.delete(object);
  });
  interaction.on('socket', ({ socket, object }) => {
    socketed.add(object);
    if (onNode.has(socket)) filledOnNodes++;
  });
  interaction.on('unsocket', ({ socket, object }) => {
    socketed.delete(object);
    if (onNode.has(socket)) filledOnNodes--;
  });

  /** The scene's object that a socket's `parent` is, or stands for. */
  function findNode(parent: unknown): SceneObject | undefined {
    if (isNode(engine, parent as SceneObject)) return parent as SceneObject;
    return objects.grabbables.has(parent as Grabbable) ? objects.objectOf(parent as Grabbable) : undefined;
  }

  return {
    add(options) {
      const { ghost = ghostByDefault, accepts, ...rest } = { ...options };
      const riding = resolveSocketParent(engine, objects.grabbableOf, rest.parent);
      const node = findNode(rest.parent);
      const onParent = (given: Pose): Pose => (node ? onMirroredNode(engine, node, given) : given);
      const socket = interaction.addSocket({
        ...rest,
        ...riding,
        pose: onParent(rest.pose),
        accepts: accepts && ((object) => accepts(objects.objectOf(object))),
      });
      const { setPose } = socket;
      socket.setPose = (given) => setPose(onParent(given));
      if (ghost) withGhost.set(socket, socket.getPose);
      if (riding.node) onNode.add(socket);
      return socket;
    },
    draw() {
      // A socket may ride on a node that has only now been drawn, and other sockets may ride on what it holds.
      if (filledOnNodes > 0) socketed.forEach(objects.drawAgain);
      ghosts.forEach(drawGhost);
    },
  };
}
