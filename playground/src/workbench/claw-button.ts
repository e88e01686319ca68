import type { Character } from 'handfeel';
import { button } from 'handfeel/behaviors';
import type { Effects } from '../stage/effects.js';
import { addFurniture, addSign } from '../stage/furniture.js';
import { ball, model, rod } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { chime } from '../stage/sound.js';
import { DEPTH, onBench } from './layout.js';

const [X, Z] = [0.76, 0.15];

/** A big button that swaps hands for claws and back. Returns a function that goes back to hands. */
export function addClawButton(stage: Stage, claw: Character, { play }: Effects): () => void {
  const { hands } = stage;
  const { player } = hands;
  const ordinary = player.character;
  addFurniture(stage, [[[0.13, 0.03, 0.13], palette.ink, { at: [0, 0.015, 0] }]], { at: onBench(X, 0, Z) });
  const sign = addSign(stage, '', onBench(X, -0.015, DEPTH / 2 + 0.012), { size: 0.04, background: palette.sun });

  const cap = model([
    rod(0.052, 0.02, palette.sun, { sides: 14 }),
    ball(0.045, palette.coral, { scale: [1, 0.75, 1] }),
  ]);
  cap.name = 'Big red button';
  cap.userData.note = 'Press it to swap hands and claws';
  cap.position.set(...onBench(X, 0.04, Z));
  stage.scene.add(cap);
  const behavior = button({ axis: [0, -1, 0], travel: 0.015, grab: true });
  hands.add(cap, { behavior });

  function become(character: Character): void {
    player.character = character;
    sign.setText(character === claw ? 'Hands' : 'Claws');
  }

  behavior.on('press', (event) => {
    if (event.player !== player) return;
    play(player.character === claw ? chime(784, 523) : chime(523, 784), cap.position);
    become(player.character === claw ? ordinary : claw);
  });
  become(ordinary);
  return () => become(ordinary);
}
