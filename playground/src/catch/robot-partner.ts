import { addRobot, EYE_HEIGHT } from '../workbench/partner/robot.js';
import { createAutopilot } from './autopilot.js';
import type { Court } from './court.js';
import { addShadow } from './lawn.js';
import { SEATS } from './seats.js';

/** The workbench's robot, for a player who is alone. Returns the function that calls it or sends it away. */
export function addRobotPartner(court: Court): (wanted: boolean) => void {
  const { stage, party, rally } = court;
  const robot = addRobot(stage);
  robot.root.position.copy(SEATS[1].position);
  robot.root.visible = false;
  addShadow(stage, robot.root, 0.25);
  let play: ReturnType<typeof createAutopilot> | undefined;

  stage.onFrame((seconds) => {
    if (!party.robot) return;
    play?.(seconds, party.robot.update);
    stage.camera.getWorldPosition(robot.gaze);
  });

  return (wanted) => {
    if (wanted === Boolean(party.robot)) return;
    party.robot?.remove();
    party.robot = wanted ? stage.hands.addPlayer() : undefined;
    play = party.robot && createAutopilot(court, party.robot, EYE_HEIGHT);
    robot.root.visible = wanted;
    if (wanted) robot.say('Throw me a ball!');
    if (rally.count > 0) rally.reset();
  };
}
