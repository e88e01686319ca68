import type { Side } from '../../input/frame.js';
import type { Device } from './device.js';

const isTransient = (device: Device): boolean => device.input.source === 'pointer';

/** Gives a side to each device that is to be heard. One with no handedness keeps the free side that it first took. */
export function assignSides(devices: Device[], before: Map<Device, Side>): Map<Device, Side> {
  const sides = new Map<Device, Side>();
  const heard = devices.filter((device) => {
    const { handedness, gripSpace } = device.source;
    if (!isTransient(device)) return gripSpace || device.hasJoints;
    // A pinch that began before there were joints is heard to its end.
    if (before.has(device)) return true;
    // One pinch shows up as joints and as a pointer, and the joints say more.
    const seen = (other: Device): unknown => other.hasJoints && ['none', other.source.handedness].includes(handedness);
    return gripSpace && !devices.some(seen);
  });
  for (const device of heard) if (device.source.handedness !== 'none') sides.set(device, device.source.handedness);
  for (const device of heard)
    if (!sides.has(device) && before.has(device)) sides.set(device, before.get(device) as Side);
  for (const device of heard) {
    const free = (['right', 'left'] as const).find((side) => ![...sides.values()].includes(side));
    if (!sides.has(device) && free) sides.set(device, free);
  }
  return sides;
}

/** Which of one side's devices speaks for it. The one in use keeps its turn for as long as it is pressed. */
export function chooseDevice(devices: Device[], current: Device | undefined): Device | undefined {
  let chosen: Device | undefined;
  let best = -1;
  for (let i = 0; i < devices.length; i++) {
    const device = devices[i];
    if (device === current && (device.busy || device.input.cancelled)) return device;
    const handed = device.source.handedness !== 'none';
    const rank = device.tracked ? 8 + 4 * +device.busy + 2 * +(device === current) + +handed : +(device === current);
    if (rank <= best) continue;
    chosen = device;
    best = rank;
  }
  return chosen;
}
