import { quat } from 'gl-matrix';
import * as v from 'valibot';
import { createQuat, type Quat, type Vec3 } from '../../math/pose.js';
import { measured } from './check.js';

const LOST: Vec3 = [Number.NaN, Number.NaN, Number.NaN];

const asList = v.strictTuple([measured, measured, measured], 'three numbers');
const asObject = v.pipe(
  v.object({ x: measured, y: measured, z: measured }, '{ x, y, z } or [x, y, z]'),
  v.transform(({ x, y, z }): Vec3 => [x, y, z]),
);
// An entity that has not loaded yet has null attributes.
const asNull = v.pipe(
  v.null(),
  v.transform((): Vec3 => [...LOST]),
);
const triple = v.lazy((value) => (value === null ? asNull : Array.isArray(value) ? asList : asObject));

const asDegrees = v.pipe(
  triple,
  v.transform(([x, y, z]) => quat.fromEuler(createQuat(), x, y, z, 'yxz') as Quat),
);
// The recorder's first versions wrote quaternions.
const asQuaternion = v.strictTuple([measured, measured, measured, measured]);
const rotation = v.lazy((value) => (Array.isArray(value) && value.length === 4 ? asQuaternion : asDegrees));

export const milliseconds = v.pipe(v.number('a number of milliseconds'), v.finite('a number of milliseconds'));

/** One pose of an A-Frame motion capture. */
export const poseSchema = v.object({ position: triple, rotation, timestamp: milliseconds });
