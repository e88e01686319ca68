import type { Character, Hand, Shape } from 'handfeel';
import { Group, MathUtils, Object3D, Vector3 } from 'three';
import { createPose } from '../common/pose.js';
import type { Effects } from '../stage/effects.js';
import { ball, box, model, rod } from '../stage/model.js';
import type { StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { DEPTH, onBench, WIDTH } from './layout.js';

/** How far its magnet draws things from, in metres. */
const PULL = 0.5;
const SNAP = [{ pitch: 1400, to: 500, seconds: 0.05, volume: 0.1, wave: 'square' as const }];
const [OPEN, HOLDING, SHUT] = [0.55, 0.2, -0.12];

/** Three jaws about the grip's origin. The arm is along +Y. */
function createJaws(): { claw: Group; spread(angle: number): void } {
  const wrist = model([
    rod(0.018, 0.04, palette.slate, { at: [0, 0.115, 0] }),
    ball(0.03, palette.coral, { at: [0, 0.08, 0] }),
    rod(0.02, 0.02, palette.sun, { at: [0, 0.048, 0] }),
  ]);
  const jaws = [0, 1, 2].map((n) => {
    const jaw = model([
      ball(0.013, palette.sun, { detail: 0 }),
      box([0.012, 0.07, 0.018], palette.steel, { at: [0.014, -0.032, 0], turn: [0, 0, 0.42] }),
      box([0.011, 0.07, 0.016], palette.slate, { at: [0.011, -0.09, 0], turn: [0, 0, -0.55] }),
    ]);
    const around = (2 * Math.PI * n) / 3;
    jaw.position.set(0.026 * Math.cos(around), 0.065, -0.026 * Math.sin(around));
    jaw.rotation.y = around;
    return jaw;
  });
  const claw = new Group().add(wrist, ...jaws);
  claw.name = 'claw';
  return {
    claw,
    spread(angle) {
      for (const jaw of jaws) jaw.rotation.z = angle;
    },
  };
}

/** A pointer sends its hand only to grabbables. This one cannot be taken, and lets a claw close anywhere on the bench. */
function addPointerSurface(stage: Stage, claw: Character): void {
  const { hands } = stage;
  const sheet = new Object3D();
  sheet.position.set(...onBench(0, 0, 0));
  const shape: Shape = { type: 'box', halfExtents: [WIDTH / 2, 0.01, DEPTH / 2] };
  const surface = hands.add(sheet, { shape, behavior: { touch() {} }, enabled: false });
  stage.onFrame(() => {
    const wanted = hands.player.character === claw && !stage.inHeadset;
    if (surface.enabled !== wanted) surface.enabled = wanted;
  });
}

/** A character with no fingers. It has a magnet: when it closes on nothing, it takes the nearest loose thing. */
export function createClaw(stage: Stage, objects: StageObject[], { play }: Effects): Character {
  const { player } = stage.hands;
  const pose = createPose();
  const shut = new Set<Hand>();

  function nearestTo(at: Vector3): StageObject | undefined {
    const gap = ({ mesh }: StageObject) => mesh.position.distanceTo(at);
    return objects
      .filter((object) => gap(object) < PULL && object.grabbable.heldBy.length === 0 && !object.grabbable.socket)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  const character: Character = {
    fingers: false,
    close(hand) {
      const at = new Vector3(...hand.getPose(pose).position);
      shut.add(hand);
      play(SNAP, at);
      const drawn = hand.hovered ? undefined : nearestTo(at);
      hand.grab(drawn?.grabbable);
    },
    open(hand) {
      shut.delete(hand);
      hand.release();
    },
  };

  addPointerSurface(stage, character);
  for (const hand of [player.left, player.right]) {
    const { claw, spread } = createJaws();
    let angle = OPEN;
    stage.scene.add(claw);
    stage.onFrame((seconds) => {
      claw.visible = player.character === character && hand.tracked;
      if (!claw.visible) return;
      hand.getPose(pose);
      claw.position.fromArray(pose.position);
      claw.quaternion.fromArray(pose.orientation);
      angle = MathUtils.damp(angle, hand.held ? HOLDING : shut.has(hand) ? SHUT : OPEN, 30, seconds);
      spread(angle);
    });
  }
  return character;
}
