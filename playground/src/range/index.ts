import { addEffects } from '../stage/effects.js';
import type { CreateScene } from '../stage/scene.js';
import { addStatus } from '../stage/status.js';
import type { FlightListener } from './flight.js';
import { followFlights } from './follow-flights.js';
import { addGrounds } from './grounds.js';
import { createMarks, describeFlight } from './marks.js';
import { addObjects } from './objects.js';
import { addBalloons } from './targets/balloons.js';
import { addCans } from './targets/cans.js';
import { addGong } from './targets/gong.js';
import { addRing, RING } from './targets/ring.js';
import { addTub } from './targets/tub.js';

const INVITATION = ['Throw something', 'Press on it, flick upward and let go.'] as const;

const createRange: CreateScene = (stage) => {
  stage.setView({ position: [0, 1.6, 0.7], target: [0, 0.72, -3], fov: 56, across: 52, headroom: 0.8 });
  // Wider than the table, and nearer than any target.
  stage.hands.configure({ respawnDistance: 2 });
  addGrounds(stage);
  const objects = addObjects(stage);
  const { cheer, play } = addEffects(stage);
  const targets = [addTub, addCans, addRing, addGong, addBalloons].map((add) => add(stage, cheer));
  for (const { center } of targets) stage.hands.addTarget({ position: center.toArray() });

  const say = addStatus(stage, ...INVITATION);
  const report: FlightListener = {
    land(flight) {
      const [distance, launch] = describeFlight(flight);
      say(`${flight.object.name}: ${distance}`, launch);
      play([{ pitch: 150, to: 60, seconds: 0.12, volume: 0.3 }], flight.to);
    },
  };
  const marks = createMarks(stage);
  const forgetFlights = followFlights(stage, [marks, report, ...targets]);

  return {
    trialTarget: RING,
    reset() {
      for (const object of objects) object.reset();
      for (const target of targets) target.reset?.();
      forgetFlights();
      marks.clear();
      say(...INVITATION);
    },
  };
};

export default createRange;
