import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Vec3 } from '../../math/pose.js';
import type { Havok, Id, NativePlugin } from './havok-native.js';
import { shapeOf } from './havok-shapes.js';

// Havok makes a box from a smaller box and a rounded border of up to this many metres. In a box that is no thicker than
// its two borders, the inner one is flat, a line or a point, and Havok then misses contacts: a tilted die falls through
// any floor. A convex hull of the same corners has a border of a fraction of a millimetre, and no such fault.
const WIDEST_BORDER = 0.01501;
const CORNERS = 8;

const checked = new WeakSet<PhysicsShape>();

/** Those of a box that is too thin and lies along its body's axes. */
function findCorners(havok: Havok, shape: PhysicsShape): number[] | undefined {
  const whole = shapeOf(havok, shape);
  const part = whole?.type === 'compound' ? whole.parts[0] : undefined;
  const box = part?.shape ?? whole;
  if (box?.type !== 'box' || Math.min(...box.halfExtents) > WIDEST_BORDER) return undefined;
  const center: Vec3 = part?.pose.position ?? [0, 0, 0];
  const cornerAt = (corner: number): number[] =>
    box.halfExtents.map((half, axis) => center[axis] + ((corner >> axis) & 1 ? half : -half));
  return Array.from({ length: CORNERS }, (_, corner) => cornerAt(corner)).flat();
}

function createHull(havok: Havok, corners: number[]): Id {
  const at = havok._malloc(corners.length * Float32Array.BYTES_PER_ELEMENT);
  new Float32Array(havok.HEAPU8.buffer, at, corners.length).set(corners);
  const hull = havok.HP_Shape_CreateConvexHull(at, CORNERS)[1];
  havok._free(at);
  return hull;
}

/**
 * Puts a hull in the place of a thin box, inside the app's own `PhysicsShape`, so that its setters and its disposal go on
 * working. That is for good: with its box back, the body would fall through the floor that it lies on.
 */
export function repairThinBox(plugin: NativePlugin, shape: PhysicsShape): void {
  if (shape.type !== PhysicsShapeType.BOX || checked.has(shape)) return;
  checked.add(shape);
  const havok = plugin._hknp;
  const corners = findCorners(havok, shape);
  if (!corners) return;
  const box: Id = shape._pluginData;
  const hull = createHull(havok, corners);
  havok.HP_Shape_SetMaterial(hull, havok.HP_Shape_GetMaterial(box)[1]);
  havok.HP_Shape_SetFilterInfo(hull, havok.HP_Shape_GetFilterInfo(box)[1]);
  havok.HP_Shape_SetDensity(hull, havok.HP_Shape_GetDensity(box)[1]);
  havok.HP_Shape_SetTrigger(hull, shape.isTrigger);
  shape._pluginData = hull;
  plugin._shapes.delete(box[0]);
  plugin._shapes.set(hull[0], shape);
  for (const [id, { body }] of plugin._bodies) if (body.shape === shape) havok.HP_Body_SetShape([id], hull);
  havok.HP_Shape_Release(box);
}
