import { Group, MathUtils, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import { type Critter, createCritter, NECK } from '../art/critter.js';
import type { Mood } from '../art/faces.js';
import { CAST, type Kit } from '../art/kit.js';
import { carry } from '../play/carrying.js';
import type { Field } from '../play/field.js';
import type { Tot } from '../play/tot.js';
import { TUMBLE } from '../rules/flight.js';

const { clamp, damp, smoothstep } = MathUtils;
/** Far away they are drawn larger than life by this much more, so that their faces can be read. */
const FAR_GROWTH = 1.5;
/** In a headset the pause menu lies within this many metres of the eyes, and nobody may hide it. */
const MENU_DEPTH = 2.2;
/** On a screen a kiss comes right up to the glass: to here, as seen from the camera. */
export const CLOSE_UP = new Vector3(0, -0.03, -0.46);

interface Actor {
  critter: Critter;
  ground: Group;
  tot: Tot | undefined;
  before: Vector3;
  sway: number;
}

const isTumbling = ({ phase, flight, age }: Tot): boolean => phase === 'gliding' && flight.tumbles && age < TUMBLE;

function moodOf(tot: Tot): Mood {
  switch (tot.phase) {
    case 'gliding':
      if (isTumbling(tot)) return 'wail';
      return tot.grabbable.heldBy.length === 0 && tot.age > tot.flight.seconds - 1.2 ? 'happy' : 'worried';
    case 'held':
      if (tot.faller.kissed) return tot.sinceKiss < 0.25 ? 'pucker' : 'love';
      if (tot.age < 0.45) return 'glee';
      return tot.nearFace ? 'pucker' : 'happy';
    case 'falling':
      return tot.thrown ? 'glee' : 'wail';
    case 'missed':
      return 'dizzy';
    case 'saved':
      if (tot.age < 2) return 'glee';
      return tot.faller.kissed && tot.age % 5 < 2 ? 'love' : 'happy';
    default:
      return 'wail';
  }
}

/** How far head over heels it has turned. */
function somersault(tot: Tot): number {
  if (isTumbling(tot)) return (tot.age / TUMBLE) * 2 * Math.PI;
  if (tot.phase === 'falling' && tot.thrown) return (-tot.age * 6) / tot.size;
  return tot.phase === 'saved' ? smoothstep(tot.age, 0, 0.9) * 2 * Math.PI : 0;
}

/** Returns the function that poses a critter and a shadow for every tot. The critters are made once and reused. */
export function createCast({ camera, renderer }: Stage, kit: Kit, field: Field): (seconds: number) => void {
  const actors = Array.from({ length: CAST }, (): Actor => {
    const ground = new Group();
    kit.root.add(ground);
    kit.shadow(ground, 0.13);
    return { critter: createCritter(kit), ground, tot: undefined, before: new Vector3(), sway: 0 };
  });
  const closeUp = new Vector3();

  function pose(actor: Actor, tot: Tot, seconds: number): void {
    const { root } = actor.critter;
    const { phase, age, size } = tot;
    const eye = renderer.xr.isPresenting ? field.rescuer.head : camera.position;
    // The hand has moved since the field last looked.
    if (phase === 'held') carry(tot, field.rescuer, 0);
    root.position.copy(tot.position);
    if (phase === 'waving') root.position.y += Math.abs(Math.sin(age * 10)) * 0.1;
    if (phase === 'saved' && age > 1) root.position.y += Math.max(Math.sin(age * 5), 0) ** 2 * 0.07;
    if (phase === 'held' && !renderer.xr.isPresenting) {
      camera.localToWorld(closeUp.copy(CLOSE_UP)).y -= NECK * size;
      root.position.lerp(closeUp, smoothstep(tot.sinceKiss, 0, 0.18) - smoothstep(tot.sinceKiss, 0.6, 0.85));
    }

    // The heavier it is, the farther and the more slowly it swings from the hand.
    const speed = seconds > 0 ? (tot.position.x - actor.before.x) / seconds : 0;
    actor.sway = damp(actor.sway, clamp(-speed * 0.3 * size, -0.7, 0.7), 10 / size ** 2, seconds);
    actor.before.copy(tot.position);
    const heading = Math.atan2(eye.x - root.position.x, eye.z - root.position.z);
    root.rotation.set(somersault(tot), heading, actor.sway, 'YXZ');

    const growth = 1 + FAR_GROWTH * smoothstep(root.position.distanceTo(eye), 1, 7);
    const scale = size * growth * (phase === 'waving' ? smoothstep(age, -0.02, 0.2) : 1);
    const squash = 0.4 * Math.exp(-12 * (phase === 'held' ? age : tot.sinceBounce));
    root.scale.set(scale * (1 + squash / 2), scale * (1 - squash), scale * (1 + squash / 2));
    actor.critter.act(moodOf(tot), phase === 'gliding' && !isTumbling(tot), eye, seconds);
    actor.ground.position.copy(tot.position).setY(0);
    actor.ground.scale.setScalar(scale / (1 + 0.08 * tot.position.y)).y = 1;
  }

  const hidesMenu = ({ position }: Tot): boolean =>
    field.game.state.paused && renderer.xr.isPresenting && position.distanceTo(field.rescuer.head) < MENU_DEPTH;

  return (seconds) => {
    for (const actor of actors) if (actor.tot && !field.tots.includes(actor.tot)) actor.tot = undefined;
    for (const tot of field.tots) {
      const actor = actors.find((each) => each.tot === tot) ?? actors.find((each) => !each.tot);
      if (!actor) continue;
      if (!actor.tot) {
        actor.critter.dress(tot.faller.kind, tot.faller.look);
        actor.before.copy(tot.position);
      }
      actor.tot = tot;
      pose(actor, tot, seconds);
    }
    for (const { critter, ground, tot } of actors) critter.root.visible = ground.visible = !!tot && !hidesMenu(tot);
  };
}
