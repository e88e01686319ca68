import { type Side, settingDefinitions, type Vec3 } from 'handfeel';
import { Vector3 } from 'three';
import { createPose } from '../common/pose.js';
import { SIDES } from '../common/sides.js';
import type { Stage } from '../stage/scene.js';
import { button, type Control, text, when } from './controls.js';
import { createRods } from './overlays/rods.js';
import type { Tuning } from './settings/tuning.js';
import { theme } from './theme.js';

const LIMIT = 'max' in settingDefinitions.centersOfMass ? settingDefinitions.centersOfMass.max : 0;
/** The right grip's axes. `sign` makes "more" the way that the label says. */
const AXES = [
  { label: 'Out of the hand', help: 'Red: through the back of the hand.', sign: 1, color: theme.threshold },
  { label: 'Up the arm', help: 'Green: toward the wrist.', sign: 1, color: theme.grab },
  { label: 'Up the handle', help: 'Blue: along the handle, toward the thumb.', sign: -1, color: theme.peak },
];

/** A knot with a line along each axis, which shows through the hand. */
function createMarker(side: Side) {
  const { mesh, add } = createRods();
  for (const [index, { sign, color }] of AXES.entries()) {
    const axis = new Vector3().setComponent(index, side === 'left' && index === 0 ? -sign : sign);
    add(new Vector3(), axis.clone().multiplyScalar(0.05), 0.0015, color);
  }
  for (const index of AXES.keys()) {
    const end = new Vector3().setComponent(index, 0.008);
    add(end.clone().negate(), end, 0.006, theme.accent);
  }
  Object.assign(mesh.material, { depthTest: false, transparent: true });
  return Object.assign(mesh, { name: `Labs centre ${side}`, renderOrder: 9, visible: false });
}

export interface Calibration {
  controls: Control[];
  /** Once in every drawn frame. */
  update(shown: boolean): void;
}

/** Moves the felt centre of the controller model that was seen last. */
export function createCalibration({ hands, scene }: Stage, tuning: Tuning): Calibration {
  const markers = { left: createMarker('left'), right: createMarker('right') };
  const pose = createPose();
  const saved = () => tuning.own.centersOfMass;
  let profiles = Object.keys(saved()).slice(0, 1);
  scene.add(markers.left, markers.right);

  hands.on('frame', ({ left, right }) => {
    const input = right?.profiles?.length ? right : left;
    const seen = (input?.source ?? 'controller') === 'controller' ? input?.profiles : undefined;
    if (seen?.length && (seen[0] !== profiles[0] || seen.length !== profiles.length)) profiles = [...seen];
  });

  /** As the library finds it: under the most specific profile that has one. */
  function center(): Vec3 {
    const known = profiles.find((profile) => Object.hasOwn(saved(), profile));
    return known === undefined ? [0, 0, 0] : saved()[known];
  }

  function forget(): void {
    const others = Object.entries(saved()).filter(([profile]) => !profiles.includes(profile));
    tuning.change({ centersOfMass: Object.fromEntries(others) });
  }

  const nudges = AXES.map(
    ({ label, help, sign }, axis): Control => ({
      type: 'number',
      label,
      help,
      min: -100 * LIMIT,
      max: 100 * LIMIT,
      step: 0.5,
      unit: 'cm',
      get: () => 100 * sign * center()[axis] || 0,
      set(centimetres) {
        const moved = center().with(axis, (sign * centimetres) / 100 || 0) as Vec3;
        tuning.change({ centersOfMass: { ...saved(), [profiles[0]]: moved } });
      },
    }),
  );

  return {
    controls: [
      text('Controller', () =>
        profiles.length > 0
          ? `Controller: ${profiles[0].slice(0, 60)}\nNudge the yellow marker to where you feel its weight.`
          : 'Throws are measured where the weight of the controller is felt. To move that point, enter VR with controllers.',
      ),
      ...when(() => profiles.length > 0, ...nudges, button('Reset centre', forget, { help: 'For this model only.' })),
    ],
    update(shown) {
      for (const side of SIDES) {
        const [hand, marker] = [hands.player[side], markers[side]];
        marker.visible = shown && hand.tracked && hand.source === 'controller';
        if (!marker.visible) continue;
        const [x, y, z] = center();
        marker.quaternion.fromArray(hand.getPose(pose).orientation);
        marker.position.fromArray(pose.position);
        marker
          .translateX(side === 'left' ? -x : x)
          .translateY(y)
          .translateZ(z);
      }
    },
  };
}
