import type { Vec3 } from 'handfeel';
import { Vector3 } from 'three';
import { addEffects, type Effects } from '../stage/effects.js';
import { addFurniture, rim, table } from '../stage/furniture.js';
import { addMeadow } from '../stage/meadow.js';
import { model, rod } from '../stage/model.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addSky } from '../stage/sky.js';
import { stripedBall } from '../stage/toys.js';

/** Low enough for a seated player. */
const TOP = 0.75;
const TABLE_Z = -0.5;
const TARGET_RADIUS = 0.7;
const TARGETS: Vec3[] = [
  [-1.1, 0, -3],
  [1.5, 0, -5],
];
const LAUNCHER: Vec3 = [0, 0.9, -3.2];
const LOB_SECONDS = 1.1;
/** The tasks are timed, so nobody should wait for a ball. */
const QUICK_RETURN = { respawnDelay: 0.5 };

/** The things that the tasks use. */
export interface Course extends Effects {
  balls: StageObject[];
  /** The ball that the launcher lobs. */
  lobbed: StageObject;
  /** Lobs it to a point in the world. */
  lob(to: Vector3): void;
  isOnTarget(point: Vector3): boolean;
  reset(): void;
}

export function createCourse(stage: Stage): Course {
  addSky(stage, { shadows: { center: [0, 0, -2], radius: 5 } });
  addMeadow(stage, (x, z) => Math.abs(x) < 4 && z > -9 && z < 2);
  const blocks = [
    ...table([0.7, TOP, 0.3], palette.wood, palette.bark),
    ...rim([0.685, 0.02, 0.285], palette.cream, [0, TOP, 0]),
  ];
  addFurniture(stage, blocks, { at: [0, 0, TABLE_Z] });
  const [x, height, z] = LAUNCHER;
  addFurniture(stage, [[[0.25, height, 0.25], palette.teal, { at: [0, height / 2, 0] }]], { at: [x, 0, z] });
  const rings = [palette.coral, palette.cream, palette.sun];
  const painted = TARGETS.flatMap((at) =>
    rings.map((color, i) => rod(TARGET_RADIUS * (1 - i / rings.length), 0.03 + 0.006 * i, color, { at, sides: 28 })),
  );
  stage.scene.add(Object.assign(model(painted), { castShadow: false }));

  const colors = { 'Blue ball': palette.sky, 'Yellow ball': palette.sun, 'Red ball': palette.coral };
  const balls = Object.entries(colors).map(([name, color], i) =>
    addObject(stage, { ...stripedBall(name, color), settings: QUICK_RETURN }, [
      0.2 * (i - 1),
      TOP + 0.04,
      TABLE_Z + 0.05,
    ]),
  );
  const lobbed = addObject(stage, stripedBall('Purple ball', palette.plum, 0.05), [x, height + 0.05, z]);

  return {
    ...addEffects(stage),
    balls,
    lobbed,
    lob(to) {
      lobbed.reset();
      const velocity = to
        .clone()
        .sub(new Vector3(x, height + 0.05, z))
        .divideScalar(LOB_SECONDS);
      velocity.y -= (stage.world.gravity.y * LOB_SECONDS) / 2;
      lobbed.grabbable.setVelocity(velocity.toArray());
    },
    isOnTarget: (point) => TARGETS.some((at) => Math.hypot(point.x - at[0], point.z - at[2]) < TARGET_RADIUS),
    reset() {
      for (const object of [...balls, lobbed]) object.reset();
    },
  };
}
