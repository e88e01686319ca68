import { hinge, slider } from 'handfeel/behaviors';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';

declare const hands: Hands;
declare const [knob, lever, wheel, cabinet, drawer, gimbal, stick, door, handle]: Object3D[];
declare const [radio, ship]: { volume: number; steer(pitch: number, roll: number): void }[];

// #region hinge
const volume = hinge({ axis: [0, 0, -1], range: [0, 5], step: 0.5 });
volume.on('change', ({ value }) => {
  radio.volume = value / 5;
});
hands.add(knob, { behavior: volume });

hands.add(lever, { behavior: hinge({ axis: [1, 0, 0], range: [-0.7, 0.7], rest: 0 }) });
hands.add(wheel, { behavior: hinge({ axis: [0, 0, 1], momentum: true }) });
// #endregion

// #region slider
cabinet.add(drawer);
hands.add(drawer, { behavior: slider({ axis: [0, 0, 1], range: [0, 0.3] }) });
// #endregion

// #region joystick
const pitch = hinge({ axis: [1, 0, 0], range: [-0.5, 0.5], rest: 0 });
const roll = hinge({ axis: [0, 0, 1], range: [-0.5, 0.5], rest: 0 });
gimbal.add(stick);
hands.add(gimbal, { behavior: pitch, enabled: false });
hands.add(stick, { behavior: roll });
for (const each of [pitch, roll]) each.on('change', () => ship.steer(pitch.value, roll.value));
// #endregion

// #region door
const swing = hinge({ axis: [0, -1, 0], range: [0, 0] });
const latch = hinge({ axis: [0, 0, 1], range: [0, 0.8], rest: 0 });
door.add(handle);
hands.add(door, { behavior: swing });
hands.add(handle, { behavior: latch });

function updateLock() {
  swing.range = latch.value > 0.6 || swing.value > 0 ? [0, 1.7] : [0, 0];
}
latch.on('change', updateLock);
swing.on('change', updateLock);
// #endregion
