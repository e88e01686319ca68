import { Group, Vector3 } from 'three';
import { createCheer } from '../stage/cheer.js';
import { createConfetti } from '../stage/confetti.js';
import { deviceOf } from '../stage/device.js';
import { pauseOnInterruptions } from '../stage/menu/interruptions.js';
import type { CreateScene } from '../stage/scene.js';
import { createSound } from '../stage/sound.js';
import { addGrounds } from './art/grounds.js';
import { addLights } from './art/lights.js';
import { addWorkshop } from './art/workshop.js';
import { createDirector } from './director.js';
import { addFixtures } from './fixtures/index.js';
import { createFraming } from './framing.js';
import { HALL_VIEW, STATIONS, STEP_LAYOUTS, type Station } from './layout.js';
import { animate, type Room } from './room.js';
import { createPuzzle } from './rules/puzzle.js';
import { SOUNDS } from './sounds.js';
import { createTravel } from './travel.js';
import { createHeadsetDisplay } from './ui/headset.js';
import { addHintArrow } from './ui/hint-arrow.js';
import { createPageDisplay } from './ui/page.js';
import { goalOf } from './ui/words.js';

/** Seconds to enjoy a solved step before moving on. */
const LINGER = 1.3;

const createEscape = ((stage) => {
  const { hands } = stage;
  const puzzle = createPuzzle();
  const { state } = puzzle;
  const play = createSound(stage);
  const burst = createConfetti(stage);

  const actions = { pause: () => director.pause(), hint: stage.recordable('hint', puzzle.giveHint) };
  const displays = [createPageDisplay(stage, state, actions), createHeadsetDisplay(stage, state, actions)];
  const director = createDirector(stage, puzzle, (menu) => {
    play(SOUNDS.press);
    for (const display of displays) display.setMenu(menu);
  });
  pauseOnInterruptions(stage, director);
  hands.on('frame', ({ paused }) => paused && director.pause());

  /** In a headset, a menu needs more room than there is in front of a puzzle. */
  function station(): Station {
    const inHall = director.menu?.name === 'title' || (director.paused && stage.inHeadset);
    return inHall ? 'hall' : STEP_LAYOUTS[state.step].station;
  }
  const framing = createFraming(stage);
  const travel = createTravel(stage, () => {
    framing.cutTo(travel.station === 'hall' ? HALL_VIEW : STEP_LAYOUTS[state.step].view, travel.station);
    if (travel.station !== 'top' || director.menu) return;
    play(SOUNDS.free);
    for (const x of [-1.6, 0, 1.6]) burst(new Vector3(x, 1.9, -3).add(new Vector3(...STATIONS.top)), 0.8);
  });

  const room: Room = {
    stage,
    root: new Group(),
    puzzle,
    play,
    cheer: createCheer(stage, burst, play),
    isAt: (...steps) =>
      !director.menu &&
      !director.foreign &&
      steps.includes(state.step) &&
      travel.station === STEP_LAYOUTS[state.step].station,
  };
  stage.scene.add(room.root);
  addWorkshop(room);
  addGrounds(room);
  addLights(room, () => director.menu?.name === 'title' || director.foreign || puzzle.hasSolved('lever'));
  addFixtures(room);
  addHintArrow(room);

  const isOut = (): boolean => state.step === 'free' && travel.station === 'top';
  animate(room, isOut, LINGER, (share) => share === 1 && !director.menu && director.finish());
  puzzle.on('hint', () => play(SOUNDS.hint));
  puzzle.on('restart', () => {
    room.root.visible = !director.foreign;
    travel.jumpTo(station());
    if (director.foreign) stage.rig.position.setScalar(0);
    else if (!director.menu) play(SOUNDS.lightsOut);
  });
  stage.onFrame((seconds) => {
    const playing = !director.menu && !director.foreign;
    if (playing) puzzle.pass(seconds);
    const next = station();
    travel.goTo(next, [next, travel.station].includes('hall') || next === 'top' ? 0 : LINGER);
    if (room.isAt(state.step)) framing.glideTo(STEP_LAYOUTS[state.step].view);
    const goal = playing ? goalOf(state, deviceOf(stage)) : undefined;
    for (const display of displays) display.update(goal, seconds);
  });

  director.showTitle();
  return { puzzle, reset: director.rewind, cramped: true };
}) satisfies CreateScene;

/** The scene as `window.playground.scene` has it, for tests and the console. */
export type EscapeScene = ReturnType<typeof createEscape>;

export default createEscape;
