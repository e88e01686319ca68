import type { Grabbable, GrabbableOptions, Hand, Pose } from 'handfeel';
import type { Hands } from 'handfeel/three';
import { Object3D, Vector3 } from 'three';
import { createPose } from '../../common/pose.js';
import { TUMMY } from '../art/costumes.js';
import { PERCHES } from '../layout.js';
import type { Flight } from '../rules/flight.js';
import type { Faller } from '../rules/game.js';
import { KINDS } from '../rules/waves.js';

/** `falling` is any free flight, thrown or not. `away` is out of the game, and about to be removed. */
export type Phase = 'away' | 'waving' | 'gliding' | 'held' | 'falling' | 'missed' | 'saved';

/** A baby or an animal as it moves through the square. */
export interface Tot {
  readonly faller: Faller;
  readonly grabbable: Grabbable;
  readonly size: number;
  phase: Phase;
  /** Seconds in this phase. */
  age: number;
  readonly position: Vector3;
  readonly velocity: Vector3;
  /** Its glide, or once it is saved, its hop to a seat. */
  flight: Flight;
  /** The hand that holds it, or did last. */
  hand: Hand | undefined;
  /** Whether its fall began with a throw. */
  thrown: boolean;
  /** Where a pointer has carried it in the last moment, oldest first. */
  trail: { age: number; position: Vector3 }[];
  nearFace: boolean;
  sinceKiss: number;
  sinceBounce: number;
}

/** What a tot does that can be heard or seen, and that the rules do not care about. */
export type Cue = 'jump' | 'umbrella' | 'throw' | 'bounce' | 'leave';

const pose = createPose();

/** The game flies a tot and draws it, so handfeel needs only a solid: no body and no mesh. */
function solidFor(size: number, pointer: boolean): Pick<GrabbableOptions, 'shape' | 'gripPoints'> {
  if (!pointer) return { shape: { type: 'sphere', radius: TUMMY * size } };
  // Fingers close round the tummy, but a press may land anywhere up to the umbrella.
  const middle: Pose = { position: [0, 0.17, 0], orientation: [0, 0, 0, 1] };
  return {
    shape: { type: 'compound', parts: [{ shape: { type: 'sphere', radius: 0.3 }, pose: middle }] },
    gripPoints: [{ position: [0, 0.03, 0] }],
  };
}

export function createTot(hands: Hands, faller: Faller, pointer: boolean): Tot {
  const { size, mass } = KINDS[faller.kind];
  const perch = PERCHES[faller.perch];
  return {
    faller,
    grabbable: hands.add(new Object3D(), { ...solidFor(size, pointer), mass, enabled: false }),
    size,
    phase: 'waving',
    age: 0,
    position: new Vector3(...perch),
    velocity: new Vector3(),
    flight: { from: perch, to: [0, 0, 0], seconds: faller.flight, tumbles: true },
    hand: undefined,
    thrown: false,
    trail: [],
    nearFace: false,
    sinceKiss: Number.POSITIVE_INFINITY,
    sinceBounce: Number.POSITIVE_INFINITY,
  };
}

export function enter(tot: Tot, phase: Phase): void {
  tot.phase = phase;
  tot.age = 0;
}

/** Tells handfeel where the game has put it. Moves in successive frames give it the velocity that a catch needs. */
export function publish(tot: Tot): void {
  tot.position.toArray(pose.position);
  tot.grabbable.setPose(pose);
}
