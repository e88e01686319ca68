import { addEffects } from '../stage/effects.js';
import type { CreateScene } from '../stage/scene.js';
import { addBalls } from './balls.js';
import { createClaw } from './claw.js';
import { addClawButton } from './claw-button.js';
import { addDrawer } from './drawer.js';
import { addGlass } from './glass.js';
import { addPartner } from './partner/index.js';
import { addPole } from './pole.js';
import { addShelf } from './shelf.js';
import { addSorter } from './sorter.js';
import { addTray } from './tray.js';
import { addViews } from './views.js';
import { addYard } from './yard.js';

const createWorkbench: CreateScene = (stage) => {
  // Nothing begins nearer than this to the stars' shelf.
  stage.hands.configure({ respawnDistance: 1.65 });
  addViews(stage);
  addYard(stage);
  const effects = addEffects(stage);
  addGlass(stage, effects);
  const loose = [...addTray(stage, effects), ...addBalls(stage), ...addSorter(stage, effects), ...addShelf(stage)];
  const objects = [...loose, ...addDrawer(stage), addPole(stage)];
  const restoreHands = addClawButton(stage, createClaw(stage, loose, effects), effects);
  const restartPartner = addPartner(stage, effects);

  return {
    reset() {
      restoreHands();
      restartPartner();
      for (const object of objects) object.reset();
    },
  };
};

export default createWorkbench;
