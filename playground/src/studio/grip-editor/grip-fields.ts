import type { Quat, Vec3 } from 'handfeel';
import { Euler, MathUtils, Quaternion } from 'three';
import { element } from '../../stage/element.js';
import { checkbox, choice, slider } from '../fields.js';
import { curledBy, curlsOf, FINGERS, poseFor, rounded, sideOf } from './grips.js';
import type { Workshop } from './workshop.js';

const BONES = ['Whole finger', 'Knuckle', 'Middle joint', 'Last joint'];
/** Centimetres or degrees. */
const LARGEST = 1000;

/** Three numbers in a row. One that is half typed or out of range changes nothing. */
function triple(label: string, step: number, use: (values: Vec3) => void) {
  const inputs = ['X', 'Y', 'Z'].map((axis) =>
    element('input', { type: 'number', step: `${step}`, ariaLabel: `${label} ${axis}`, title: axis }),
  );
  let shown: Vec3 = [0, 0, 0];
  for (const [i, input] of inputs.entries()) {
    input.addEventListener('change', () => {
      if (Math.abs(input.valueAsNumber) <= LARGEST) use(shown.with(i, input.valueAsNumber) as Vec3);
      else show(shown);
    });
  }
  function show(values: Vec3): void {
    shown = values;
    for (const [i, input] of inputs.entries()) input.value = `${Number(values[i].toFixed(1))}`;
  }
  return { row: element('div', { className: 'field triple' }, element('span', {}, label), ...inputs), show };
}

/** Where the selected grip is, in the model's frame. */
export function createPoseFields({ draft }: Workshop): HTMLElement[] {
  const place = triple('Place, cm', 0.1, (values) =>
    draft.changeGrip({ position: rounded(values.map((value) => value / 100) as Vec3) }),
  );
  const turn = triple('Turn, °', 1, (values) => {
    const angles = new Euler(...(values.map(MathUtils.degToRad) as Vec3), 'ZYX');
    draft.changeGrip({ orientation: rounded(new Quaternion().setFromEuler(angles).toArray()) });
  });
  const anglesOf = (orientation: Quat): Vec3 => {
    const { x, y, z } = new Euler().setFromQuaternion(new Quaternion(...orientation).normalize(), 'ZYX');
    return [x, y, z].map(MathUtils.radToDeg) as Vec3;
  };
  draft.onChange(() => {
    const { position, orientation } = poseFor(draft.grip, sideOf(draft.grip));
    place.show(position.map((value) => value * 100) as Vec3);
    turn.show(anglesOf(orientation));
  });
  return [place.row, turn.row];
}

/** A slider for each finger, which curls all of its bones or the chosen one. */
export function createFingerFields(workshop: Workshop): HTMLElement[] {
  const { draft } = workshop;
  let bone: number | undefined;
  const curlOf = (curls: Vec3): number => (bone === undefined ? (curls[0] + curls[1] + curls[2]) / 3 : curls[bone]);

  const posed = checkbox('Pose the fingers', (checked) =>
    checked ? workshop.editFingers((fingers) => fingers) : draft.changeGrip({ fingers: undefined }),
  );
  const bones = choice('Bend', BONES, (name) => {
    bone = name === BONES[0] ? undefined : BONES.indexOf(name) - 1;
    show();
  });
  const sliders = FINGERS.map((finger) =>
    slider(finger[0].toUpperCase() + finger.slice(1), [0, 1], (value) =>
      workshop.editFingers((fingers) => {
        // A bone that reaches its limit stops, so the others make up for it.
        let next = fingers;
        for (let round = 0; round < 20; round++)
          next = curledBy(next, finger, value - curlOf(curlsOf(next, finger)), bone);
        return next;
      }, `${finger} ${bone}`),
    ),
  );
  const rows = element('div', {}, bones.row, ...sliders.map(({ row }) => row));

  function show(): void {
    const { fingers } = draft.grip;
    posed.show(!!fingers);
    rows.hidden = !fingers;
    if (fingers) for (const [f, finger] of FINGERS.entries()) sliders[f].show(curlOf(curlsOf(fingers, finger)));
  }
  draft.onChange(show);
  return [posed.row, rows];
}
