import type { FingerPose, GripPoint, Side } from 'handfeel';
import { Euler, Quaternion, Vector3 } from 'three';
import { model } from '../../stage/model.js';
import { mug } from '../../workbench/tools.js';
import { Draft } from './draft.js';
import { readGrips } from './files.js';
import { mirrored, mirrorTurn, rounded, scaled, sideOf } from './grips.js';
import { createSubject, type EditedModel, type Subject } from './subject.js';
import type { Turntable } from './turntable.js';

/** Metres. A model's longest side can be set between these, and one that arrives outside them is brought to `usual`. */
export const LENGTHS = { least: 0.01, most: 3, usual: 0.3 };
/** A right hand's grip as it reaches away from the viewer: for a handshake, from the left and the right, and palm down. */
const REACHES = [
  [0, 0],
  [-1.2, 0],
  [0.9, 0],
  [0, 1.4],
].map(([yaw, roll]) => rounded(new Quaternion().setFromEuler(new Euler(1.3, yaw, roll, 'ZYX')).toArray()));
/** Metres from a click within which a hand has landed on the part that was meant. */
const NEAR_ENOUGH = 0.04;

const isHandy = (length: number): boolean => length >= LENGTHS.least && length <= LENGTHS.most;

/** The model and its grips, and the edits that need a hand on the model to work out. */
export class Workshop {
  readonly draft: Draft;
  subject: Subject;

  constructor(private readonly turntable: Turntable) {
    const { parts, gripPoints = [] } = mug();
    const scene = model(parts);
    this.subject = createSubject({ name: 'mug', scene, dispose: () => scene.geometry.dispose() }, 1);
    const grips = gripPoints.map((grip) => ({ ...grip, orientation: grip.orientation && rounded(grip.orientation) }));
    this.draft = new Draft({ grips, selected: 0, scale: 1 });
    turntable.setSubject(this.subject);
    this.draft.onChange(() => {
      const { scale } = this.draft.state;
      if (scale !== this.subject.scale) this.show(createSubject(this.subject.model, scale));
      turntable.hold(this.draft.grip);
    });
  }

  /** Throws before anything has changed if the model cannot be held. Returns what to tell the visitor. */
  openModel(next: EditedModel): string {
    const { draft, subject } = this;
    const saved = createSubject(next, 1);
    // A model that is exported again keeps the size that it was given.
    const wanted = next.name === subject.model.name ? subject.scale : 1;
    const scale = isHandy(saved.length * wanted) ? wanted : Number((LENGTHS.usual / saved.length).toPrecision(4));
    this.show(scale === 1 ? saved : createSubject(next, scale));
    subject.model.dispose();
    const fresh = { position: rounded(this.subject.center.toArray()), orientation: REACHES[0] };
    const kept = draft.canUndo;
    draft.restart(kept ? { ...draft.state, scale } : { grips: [fresh], selected: 0, scale });
    const resized = scale === wanted ? '' : ` It was ${Number(saved.length.toPrecision(3))} m long, and is now 30 cm.`;
    return `Opened ${next.name}.${resized} ${kept ? 'Your grips are kept.' : 'Click on it to put the hand there.'}`;
  }

  /** Throws before anything has changed if the file cannot be read. */
  async openGrips(file: File): Promise<string> {
    const { grips, scale = this.subject.scale } = await readGrips(file);
    const fits = isHandy((this.subject.length / this.subject.scale) * scale);
    this.draft.change({ grips, selected: 0, scale: fits ? scale : this.subject.scale });
    this.draft.markSaved();
    return `Opened ${file.name}.${fits ? '' : ' It was made for a model of another size: open that, and then this again.'}`;
  }

  /** The grips move with the model's surface. */
  setLength(metres: number): void {
    const { grips, scale } = this.draft.state;
    const next = Number(((scale * metres) / this.subject.length).toPrecision(4));
    this.draft.change({ scale: next, grips: grips.map((grip) => scaled(grip, next / scale)) });
  }

  setHand(hand: Side | undefined): void {
    const { grip } = this.draft;
    this.draft.changeGrip({ ...(sideOf(grip) === (hand ?? 'right') ? grip : mirrored(grip)), hand });
  }

  /** Takes over a pose that one hand has made, as the numbers of the hand that the grip is for. */
  keep(pose: GripPoint, step?: unknown): void {
    const { position, orientation, fingers } = sideOf(pose) === sideOf(this.draft.grip) ? pose : mirrored(pose);
    this.draft.changeGrip({ position, orientation, fingers }, step);
  }

  /** Reaches for a point on one side's model from where the viewer is, and keeps the nearest place that the hand settles at. */
  placeAt(side: Side, point: Vector3): void {
    if ((this.draft.grip.hand ?? side) !== side) return;
    const preview = this.turntable.previews[side];
    const toModel = preview.model.quaternion.clone().invert();
    let best = { grip: this.draft.grip, miss: Infinity };
    for (const reach of REACHES) {
      const turn = new Quaternion(...(side === 'left' ? mirrorTurn(reach) : reach)).premultiply(toModel);
      preview.hold({ position: point.toArray(), orientation: turn.normalize().toArray(), hand: side });
      const grip = preview.capture();
      const miss = point.distanceTo(new Vector3(...grip.position));
      if (miss < best.miss) best = { grip, miss };
      if (miss < NEAR_ENOUGH) break;
    }
    this.keep({ ...best.grip, fingers: undefined });
  }

  /** Changes the fingers. If they have wrapped by themselves until now, `edit` starts from where that put them. */
  editFingers(edit: (fingers: FingerPose) => FingerPose, step?: unknown): void {
    const { grip } = this.draft;
    const posed = grip.fingers ? grip : this.turntable.previews[sideOf(grip)].capture();
    this.keep({ ...posed, fingers: edit(posed.fingers ?? {}) }, step);
  }

  private show(subject: Subject): void {
    this.turntable.setSubject(subject);
    this.subject = subject;
  }
}
