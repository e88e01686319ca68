import type { Vec3 } from 'handfeel';
import { button, climbable, transformable } from 'handfeel/behaviors';
import type { Hands } from 'handfeel/three';
import type { Light, Object3D } from 'three';

declare const hands: Hands;
declare const [doorbell, lightSwitch, ladder, cliff, shoe, globe, label]: Object3D[];
declare const lamp: Light;
declare const ring: () => void;
declare const character: { move(offset: Vec3): void; jump(velocity: Vec3): void };

// #region button
const bell = button({ axis: [0, 0, -1], travel: 0.01 });
bell.on('press', ring);
hands.add(doorbell, { behavior: bell });

const power = button({ axis: [0, -1, 0], travel: 0.008, latch: true });
power.on('press', () => (lamp.visible = true));
power.on('unpress', () => (lamp.visible = false));
hands.add(lightSwitch, { behavior: power });
// #endregion

// #region climbable
// The ladder leads to a roof, which is 3 m high and begins at z = -2.
hands.add(ladder, { behavior: climbable({ floor: ([, y, z]) => (z < -2 && y > 3 ? 3 : 0) }) });
// #endregion

// #region controller
hands.add(cliff, { behavior: climbable({ fall: false }) });
hands.on('rigmove', ({ offset, fling }) => {
  character.move(offset);
  if (fling) character.jump(fling);
});
// #endregion

// #region transformable
const viewer = transformable({ scale: [0.5, 6] });
viewer.on('change', ({ scale }) => (label.visible = scale > 3));
hands.add(shoe, { behavior: viewer, settings: { distanceGrab: true } });

hands.add(globe, { behavior: transformable({ translate: false, rotate: { y: true, x: [-0.5, 0.5] } }) });
// #endregion
