import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../src/math/pose.js';
import type { Shape } from '../../src/shape/shape.js';
import { createSolid } from '../../src/shape/solid.js';
import { ruler } from './ruler.js';

const number = (low: number, high: number) => fc.integer({ min: low * 1e4, max: high * 1e4 }).map((n) => n / 1e4);
const vector = (low: number, high: number) => fc.tuple(number(low, high), number(low, high), number(low, high));
const at = (position: Vec3, shape: Shape) => ({ shape, pose: { position, orientation: [0, 0, 0, 1] as const } });
const compound = (...parts: unknown[]) => ({ type: 'compound', parts }) as Shape;

describe('a solid', () => {
  it.each<[Shape, Vec3, number]>([
    [{ type: 'sphere', radius: 1 }, [0, 3, 4], 4],
    [{ type: 'sphere', radius: 1 }, [0, 0, 0], -1],
    [{ type: 'box', halfExtents: [1, 2, 3] }, [4, -6, 0], 5],
    [{ type: 'box', halfExtents: [1, 2, 3] }, [0, 1.5, 0], -0.5],
    [{ type: 'capsule', radius: 1, halfHeight: 2 }, [3, -6, 0], 4],
    [{ type: 'capsule', radius: 1, halfHeight: 2 }, [0.5, 1, 0], -0.5],
    [{ type: 'cylinder', radius: 1, halfHeight: 2 }, [0, 6, 4], 5],
    [{ type: 'cylinder', radius: 1, halfHeight: 2 }, [0, 1.75, 0], -0.25],
  ])('measures %j from %j', (shape, point, distance) => {
    expect(createSolid(shape).distance(point)).toBeCloseTo(distance, 9);
  });

  it('measures a hull of repeated, inner and flat points as the box that they fill', () => {
    fc.assert(
      fc.property(vector(0, 0.2), fc.array(vector(-0.4, 0.4)), fc.boolean(), (half, probes, flat) => {
        if (flat) half[1] = 0;
        const steps = [0, 1, -1, 1];
        const points = steps.flatMap((x) =>
          steps.flatMap((y) => steps.flatMap((z) => [x * half[0], y * half[1], z * half[2]])),
        );
        const box = createSolid({ type: 'box', halfExtents: half });
        const hull = createSolid({ type: 'hull', points });
        for (const probe of probes) expect(hull.distance(probe)).toBeCloseTo(box.distance(probe), 5);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('measures any hull as three.js does, from one point after another', () => {
    const lists = (low: number) => fc.array(vector(-1, 1), { minLength: low, maxLength: 60 });
    fc.assert(
      fc.property(lists(0), lists(20), (corners, probes) => {
        const hull: Shape = { type: 'hull', points: [...corners.flat(), 0, 0, 0, 0.1, 0, 0, 0, 0.1, 0, 0, 0, 0.1] };
        const [solid, distance] = [createSolid(hull), ruler(hull, { position: [0, 0, 0], orientation: [0, 0, 0, 1] })];
        for (const probe of probes) expect(solid.distance(probe)).toBeCloseTo(distance(probe), 4);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('finds the centre of volume of a hull and of a compound', () => {
    const corner = createSolid({ type: 'hull', points: [0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4, 0.1, 0.1, 0.1] });
    for (const value of corner.center) expect(value).toBeCloseTo(1, 4);
    const pair = createSolid(
      compound(at([0, 0, 0], { type: 'sphere', radius: 2 }), at([9, 0, 0], { type: 'sphere', radius: 1 })),
    );
    expect(pair.center[0]).toBeCloseTo(1);
    expect(pair.radius).toBe(10);
    expect(pair.distance([7, 0, 0])).toBeCloseTo(1);
  });

  it('keeps its own copy of the shape', () => {
    const halfExtents: Vec3 = [1, 1, 1];
    const solid = createSolid({ type: 'box', halfExtents });
    halfExtents[0] = 5;
    expect(solid.distance([2, 0, 0])).toBe(1);
  });

  const loop = { type: 'compound', parts: [] as unknown[] };
  loop.parts.push(at([0, 0, 0], loop as Shape));
  it.each<[string, unknown]>([
    ['type must be sphere', undefined],
    ['not cone', { type: 'cone' }],
    ["sphere's radius", { type: 'sphere', radius: Number.NaN }],
    ["capsule's halfHeight", { type: 'capsule', radius: 1 }],
    ['halfExtents', { type: 'box', halfExtents: [1, -1, 1] }],
    ['at least 4 points', { type: 'hull', points: [0, 0, 0] }],
    ['at most 10000 hull points', { type: 'hull', points: new Array(30_003).fill(0) }],
    ["`pose` of a compound's part", compound({ shape: { type: 'sphere', radius: 1 } })],
    ['at most 256 parts', loop],
  ])('refuses a bad shape, saying "%s"', (message, shape) => {
    expect(() => createSolid(shape as Shape)).toThrow(message);
  });
});
