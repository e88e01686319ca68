import fc from 'fast-check';
import type { Vec3 } from 'handfeel';
import { expect, it } from 'vitest';
import { readFlick } from '../../playground/src/rescue/rules/flick.js';

const net = { x: -0.39, y: -0.3, halfWidth: 0.28 };
const cart = { x: 0.39, y: -0.2, halfWidth: 0.27 };
const marks = [net, cart];
const flick = (bearing: number, speed = 4): Vec3 => [bearing * speed, 0.7 * speed, -speed];

it('sends a flick to the haven that it points at, whatever its strength', () => {
  for (const speed of [1, 4, 12]) {
    expect(readFlick(undefined, flick(-0.3, speed), marks, 5)).toBe(net);
    expect(readFlick(undefined, flick(0.5, speed), marks, 5)).toBe(cart);
  }
});

it('lets no upward flick miss in the tutorial or the first wave', () => {
  const bearing = fc.double({ min: -20, max: 20, noNaN: true });
  fc.assert(
    fc.property(bearing, fc.nat(1), (each, wave) => {
      expect(marks).toContain(readFlick(undefined, flick(each), marks, wave));
    }),
    { seed: 1 },
  );
});

it('lets a flick between the havens miss in later waves, where it pointed', () => {
  expect(readFlick(undefined, flick(0.02), marks, 8)).toBeCloseTo(0.02);
});

it('takes letting go over a haven for a throw to it, even on the move', () => {
  expect(readFlick({ x: 0.3, y: -0.25 }, [0, 0, 0], marks, 20)).toBe(cart);
  expect(readFlick({ x: -0.45, y: -0.3 }, [-3, -2, 0], marks, 20)).toBe(net);
});

it('sees no throw in a slow or downward release over nothing', () => {
  expect(readFlick({ x: 0, y: 0.3 }, flick(0.39, 0.3), marks, 1)).toBeUndefined();
  expect(readFlick({ x: 0, y: 0.3 }, [0, -4, 0], marks, 1)).toBeUndefined();
});
