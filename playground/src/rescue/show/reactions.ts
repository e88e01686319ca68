import { Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import type { PlaySound } from '../../stage/sound.js';
import type { Kit } from '../art/kit.js';
import { createParticles } from '../art/particles.js';
import { ROAD_Z } from '../layout.js';
import type { Cue, Tot } from '../play/tot.js';
import { type GameEvent, type GameState, TRUCK_WAVE } from '../rules/game.js';
import { cheer, EFFECTS, VOICES } from '../sound/effects.js';
import { CLOSE_UP } from './cast.js';
import { createPopups } from './popups.js';

const UP_THE_ROAD = new Vector3(-6, 1, ROAD_Z);

/** What is seen, heard and felt as things happen. */
export interface Reactions {
  /** `scored`: false behind the title, where no points show. */
  event(event: GameEvent, tot: Tot | undefined, state: Readonly<GameState>, scored: boolean): void;
  cue(cue: Cue, tot: Tot): void;
  update(seconds: number): void;
}

export function createReactions(stage: Stage, kit: Kit, play: PlaySound): Reactions {
  const { hands, camera, renderer } = stage;
  const particles = createParticles(kit);
  const popups = createPopups(stage);
  const above = (point: Vector3, metres: number): Vector3 => point.clone().setY(point.y + metres);

  function react(event: GameEvent, tot: Tot, multiplier: number, scored: boolean): void {
    const { position, hand } = tot;
    const pulse = (intensity: number, seconds: number, side = hand?.side): void => {
      if (scored && side && !hands.input) hands.pulse(side, intensity, seconds);
    };
    if (event.type === 'appear') play(VOICES[tot.faller.kind], position);
    else if (event.type === 'catch') {
      play(EFFECTS.catch, position);
      pulse(0.5 * tot.size ** 2, 0.06 * tot.size);
    } else if (event.type === 'kiss') {
      const face = renderer.xr.isPresenting ? above(position, 0.1) : camera.localToWorld(CLOSE_UP.clone());
      particles.burst('hearts', face);
      play(EFFECTS.kiss, face);
      pulse(0.35, 0.3);
      if (scored) popups.show('kiss', `Mwah! +${event.points}`, above(camera.position.clone().lerp(face, 2), 0.26));
    } else if (event.type === 'rescue') {
      particles.burst('confetti', position);
      play(cheer(multiplier), position);
      pulse(0.3, 0.05);
      if (scored) popups.show('points', `+${event.points}`, above(position, 1.1));
    } else if (event.type === 'miss') {
      play(EFFECTS.miss);
      pulse(0.8, 0.2, 'left');
      pulse(0.8, 0.2, 'right');
      if (scored) popups.show('miss', 'Boing!', tot.thrown ? above(position, 0.5) : new Vector3(position.x, 0.8, -2));
    }
  }

  return {
    event(event, tot, { multiplier }, scored) {
      if (tot) react(event, tot, multiplier, scored);
      if (event.type !== 'wave' || event.wave === 0) return;
      play(EFFECTS.wave);
      if (event.wave === TRUCK_WAVE) play(EFFECTS.siren, UP_THE_ROAD);
    },
    cue(cue, { position }) {
      if (cue !== 'leave') play(EFFECTS[cue], position);
      if (cue === 'bounce' || cue === 'leave') particles.burst('dust', position);
    },
    update(seconds) {
      particles.update(seconds);
      popups.update(seconds);
    },
  };
}
