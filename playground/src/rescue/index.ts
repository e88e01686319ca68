import { Color } from 'three';
import { SIDES } from '../common/sides.js';
import { deviceOf } from '../stage/device.js';
import { pauseOnInterruptions } from '../stage/menu/interruptions.js';
import type { CreateScene } from '../stage/scene.js';
import { createSound } from '../stage/sound.js';
import { createFire } from './art/fire.js';
import { createBrigade } from './art/firefighter.js';
import { createKit } from './art/kit.js';
import { addTown } from './art/town.js';
import { createDirector } from './director.js';
import { createPlaces, updatePlaces } from './havens/index.js';
import { createField } from './play/create-field.js';
import type { Field } from './play/field.js';
import { createCast } from './show/cast.js';
import { createGuides } from './show/guides.js';
import { createReactions } from './show/reactions.js';
import { createStandIn } from './show/stand-in.js';
import { createAmbience } from './sound/ambience.js';
import { EFFECTS } from './sound/effects.js';
import { createHeadsetDisplay } from './ui/headset.js';
import { createPageDisplay } from './ui/page.js';
import { type Banner, lesson, waveNews } from './ui/words.js';

const GLOVES = new Color('#35cdbf');
const NEWS_SECONDS = 2.6;

const createRescue = ((stage) => {
  const { hands } = stage;
  stage.setView({ position: [0, 1.6, 0], target: [0, 1.7, -7], fov: 71, across: 62 });
  addTown(stage);

  const kit = createKit(stage.scene);
  const hire = createBrigade(kit);
  const play = createSound(stage);
  const reactions = createReactions(stage, kit, play);
  /** Game seconds in all, since the last drawing, and for which the news still shows. */
  const clock = { total: 0, undrawn: 0, news: 0 };
  let news: Banner | undefined;

  const field: Field = createField(stage, createPlaces(kit, hire), {
    cue: reactions.cue,
    event(event, tot) {
      reactions.event(event, tot, state, field.player === hands.player);
      if (event.type === 'over') play(director.finish() ? EFFECTS.record : EFFECTS.over);
      if (event.type !== 'wave') return;
      news = waveNews(event.wave, event.lifeWon, stage.inHeadset);
      clock.news = NEWS_SECONDS;
    },
    step(seconds) {
      clock.undrawn += seconds;
      updatePlaces(field, seconds);
    },
  });
  const { state } = field.game;

  const pause = (): void => director.pause();
  const displays = [createPageDisplay(stage, pause), createHeadsetDisplay(stage, pause)];
  const director = createDirector(stage, field, (menu) => {
    play(EFFECTS.press);
    for (const display of displays) display.setMenu(menu);
  });
  pauseOnInterruptions(stage, director);

  function banner(): Banner | undefined {
    if (director.menu || state.phase !== 'playing') return undefined;
    if (state.wave === 0) return lesson(field, deviceOf(stage));
    return clock.news > 0 ? news : undefined;
  }

  const burn = createFire(kit);
  const movers = [
    createCast(stage, kit, field),
    createGuides(kit, field),
    createStandIn(stage, field, hire(kit.root)),
    reactions.update,
  ];
  const ambience = createAmbience(play);
  stage.onDraw(() => {
    const seconds = clock.undrawn;
    clock.undrawn = 0;
    clock.total += seconds;
    clock.news -= seconds;
    burn(clock.total);
    ambience(seconds, director.menu ? 0 : state.wave);
    for (const move of movers) move(seconds);
    for (const side of SIDES) hands.meshOf(field.player[side])?.material.color.copy(GLOVES);
    kit.draw();
  });
  stage.onFrame((seconds) => {
    const shown = field.player === hands.player && state.phase !== 'ready' ? state : undefined;
    for (const display of displays) display.update(shown, banner(), seconds);
  });

  director.open();
  return { field, reset: director.rewind };
}) satisfies CreateScene;

/** The scene as `window.playground.scene` has it, for tests and the console. */
export type RescueScene = ReturnType<typeof createRescue>;

export default createRescue;
