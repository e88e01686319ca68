import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Quat, Vec3 } from '../../math/pose.js';

// Babylon's physics API does not tell a body's own pose, its shape's parts, or whether it sleeps or has a joint, and
// its proximity query gives one hit. For those the adapter goes to the Havok module under the plugin, and uses this.

export type Id = [bigint];
export type MassProperties = [center: Vec3, mass: number, inertiaPerKilogram: Vec3, principalAxes: Quat];
type Result<Value> = [unknown, Value];
type Hit = [body: Id, shape: Id, path: unknown, position: Vec3, normal: Vec3];

export interface Havok {
  ActivationState: { ACTIVE: unknown };
  HP_Body_GetActivationState(body: Id): Result<unknown>;
  HP_Body_SetActivationState(body: Id, state: unknown): void;
  HP_Body_GetQTransform(body: Id): Result<[Vec3, Quat]>;
  HP_Body_GetWorldTransformOffset(body: Id): Result<number>;
  HP_World_GetBodyBuffer(world: Id): Result<number>;
  HP_Body_SetShape(body: Id, shape: Id): void;
  HP_Body_SetQTransform(body: Id, transform: [Vec3, Quat]): void;
  HP_Body_GetMassProperties(body: Id): Result<MassProperties>;
  HP_Body_SetMassProperties(body: Id, properties: MassProperties): void;
  ConstraintAxis: Record<'ANGULAR_X' | 'ANGULAR_Y' | 'ANGULAR_Z', unknown>;
  ConstraintAxisLimitMode: { LOCKED: unknown };
  HP_Constraint_GetAxisMode(constraint: Id, axis: unknown): Result<unknown>;
  HP_Constraint_GetEnabled(constraint: Id): Result<number>;
  HEAPU8: Uint8Array;
  HEAPF32: Float32Array;
  _malloc(bytes: number): number;
  _free(at: number): void;
  HP_Shape_CreateConvexHull(pointsAt: number, points: number): Result<Id>;
  HP_Shape_Release(shape: Id): void;
  HP_Shape_GetMaterial(shape: Id): Result<unknown>;
  HP_Shape_SetMaterial(shape: Id, material: unknown): void;
  HP_Shape_GetFilterInfo(shape: Id): Result<unknown>;
  HP_Shape_SetFilterInfo(shape: Id, filter: unknown): void;
  HP_Shape_GetDensity(shape: Id): Result<number>;
  HP_Shape_SetDensity(shape: Id, density: number): void;
  HP_Shape_SetTrigger(shape: Id, isTrigger: boolean): void;
  HP_Shape_GetNumChildren(shape: Id): Result<number>;
  HP_Shape_GetChildShape(shape: Id, index: number): Result<Id>;
  HP_Shape_GetBoundingBox(shape: Id, transform: [Vec3, Quat]): Result<[min: Vec3, max: Vec3]>;
  HP_Shape_CreateDebugDisplayGeometry(shape: Id): Result<Id>;
  HP_DebugGeometry_GetInfo(
    geometry: Id,
  ): Result<[pointsAt: number, points: number, indicesAt: number, triangles: number]>;
  HP_DebugGeometry_Release(geometry: Id): void;
  HP_QueryCollector_Create(capacity: number): Result<Id>;
  HP_QueryCollector_Release(collector: Id): void;
  HP_QueryCollector_GetNumHits(collector: Id): Result<number>;
  HP_QueryCollector_GetCastRayResult(collector: Id, index: number): Result<[number, Hit]>;
  HP_QueryCollector_GetShapeProximityResult(collector: Id, index: number): Result<[number, Hit, Hit]>;
  HP_QueryCollector_GetPointProximityResult(collector: Id, index: number): Result<[number, Hit]>;
  HP_World_PointProximityWithCollector(world: Id, collector: Id, query: [Vec3, number, number[], boolean, Id]): void;
  HP_World_CastRayWithCollector(world: Id, collector: Id, query: [Vec3, Vec3, number[], boolean, Id]): void;
  HP_World_ShapeProximityWithCollector(world: Id, collector: Id, query: [Id, Vec3, Quat, number, boolean, Id]): void;
}

export interface NativePlugin {
  /** Undefined once the plugin is disposed. */
  world: Id | undefined;
  _hknp: Havok;
  _bodies: Map<bigint, { body: PhysicsBody }>;
  _shapes: Map<bigint, PhysicsShape>;
  _constraintToBodyIdPair: Map<bigint, [bigint, bigint]>;
  sync(body: PhysicsBody): void;
}

export const idOf = (body: PhysicsBody): Id => body._pluginData.hpBodyId;
