import { Group, MathUtils, type Vector3 } from 'three';
import { palette } from '../../stage/palette.js';
import type { Kind } from '../rules/waves.js';
import { COSTUMES, TUMMY } from './costumes.js';
import { HEAD, type Mood } from './faces.js';
import { gaze } from './gaze.js';
import type { Kit } from './kit.js';
import { Piece } from './puppets.js';

/** From the middle of the tummy to the middle of the head. */
export const NECK = 0.125;
const RIM = 0.0036;
const UMBRELLAS = ['#3f8fe8', palette.plum, '#ff4f9b', '#ffb400'];

/** How each mood moves: how high the arms are in radians, how far the limbs swing, and how fast. */
const MOTIONS: Record<Mood, [number, number, number]> = {
  worried: [1.5, 0.35, 9],
  wail: [2, 0.7, 20],
  happy: [1, 0.3, 6],
  blink: [1, 0.3, 6],
  pucker: [1.6, 0.1, 6],
  love: [1.9, 0.5, 16],
  glee: [2.1, 0.45, 12],
  dizzy: [0.9, 0.15, 5],
};

/** A baby or a small animal. Its root is the middle of its tummy, and it faces +Z. */
export interface Critter {
  root: Group;
  dress(kind: Kind, look: number): void;
  act(mood: Mood, umbrellaOpen: boolean, lookAt: Vector3, seconds: number): void;
}

export function createCritter(kit: Kit): Critter {
  const root = new Group();
  kit.root.add(root);
  const body = new Piece(kit.bodies.baby, root);
  const head = new Piece(kit.heads.baby, root, [0, NECK, 0.005]);
  head.scale.set(1.08, 0.97, 1);
  const face = new Piece(kit.faces.happy, head);
  const arms = [-1, 1].map((side) => new Piece(kit.limb, root, [side * 0.052, 0.022, 0.015]));
  const legs = [-1, 1].map((side) => new Piece(kit.limb, root, [side * 0.032, -0.045, 0.01]));
  new Piece(kit.rims.ball, head).scale.setScalar(HEAD + RIM);
  new Piece(kit.rims.ball, body).scale.set(TUMMY + RIM, 1.1 * TUMMY + RIM, TUMMY + RIM);
  for (const limb of [...arms, ...legs]) new Piece(kit.rims.limb, limb);
  const umbrella = new Piece(kit.umbrella[0], root, [0.115, 0.035, 0]);
  const canopy = new Piece(kit.umbrella[1], umbrella);
  umbrella.rotation.set(-0.1, 0, 0.12);
  let time = 0;
  let swing = 0;
  let open = 0;

  return {
    root,
    dress(kind, look) {
      const { coats, clothes = coats } = COSTUMES[kind];
      head.mould = kit.heads[kind];
      body.mould = kit.bodies[kind];
      for (const piece of [head, ...arms]) piece.tint.set(coats[look % coats.length]);
      for (const piece of [body, ...legs]) piece.tint.set(clothes[look % clothes.length]);
      canopy.tint.set(UMBRELLAS[look % UMBRELLAS.length]);
      time = look;
      open = 0;
    },
    act(mood, umbrellaOpen, lookAt, seconds) {
      const [lift, reach, speed] = MOTIONS[mood];
      time += seconds;
      swing += speed * seconds;
      face.mould = kit.faces[mood === 'happy' && time % 2.6 < 0.13 ? 'blink' : mood];
      open = MathUtils.damp(open, umbrellaOpen ? 1 : 0, 16, seconds);
      umbrella.visible = open > 0.1;
      umbrella.scale.set(open * open, open, open * open);
      for (let i = 0; i < 2; i++) {
        const side = i * 2 - 1;
        const flap = Math.sin(swing + i * 2) * reach;
        arms[i].rotation.set(-0.3, 0, side * (umbrella.visible && side > 0 ? 1.9 : lift + flap));
        legs[i].rotation.set(-0.6 + side * flap, 0, side * 0.35);
      }
      gaze(head, lookAt, seconds);
      head.rotation.z = Math.sin(time * (mood === 'dizzy' ? 8 : 2.5)) * (mood === 'dizzy' ? 0.35 : 0.12);
    },
  };
}
