import type { Stage } from '../../stage/scene.js';
import type { Place } from '../havens/haven.js';
import { createGame } from '../rules/game.js';
import { aimCone, pointerPace } from '../rules/waves.js';
import type { Field, FieldListener } from './field.js';
import { handleTots } from './handling.js';
import { MOTIONS, seat } from './motion.js';
import { createRescuer, observe } from './rescuer.js';
import { createTot, publish, type Tot } from './tot.js';

/** A hitch counts as no more than this many seconds, so that it cannot cost a life. */
const LONGEST_STEP = 0.1;

const isAloft = ({ phase }: Tot): boolean => phase === 'gliding' || phase === 'held' || phase === 'falling';

export function createField(stage: Stage, places: Place[], listener: FieldListener): Field {
  const tots: Tot[] = [];
  let lastTime = Number.NaN;

  const game = createGame((event) => {
    if (event.type === 'appear') tots.push(createTot(stage.hands, event.faller, field.rescuer.pointer));
    if (event.type === 'wave') stage.hands.configure({ aimCone: aimCone(event.wave) });
    if (event.type === 'over') for (const tot of tots) if (isAloft(tot) || tot.phase === 'waving') seat(tot, field);
    const tot = 'faller' in event ? tots.find(({ faller }) => faller === event.faller) : undefined;
    if (tot && event.type === 'kiss') tot.sinceKiss = 0;
    listener.event(event, tot);
  });

  function move(tot: Tot, seconds: number): void {
    tot.age += seconds;
    tot.sinceKiss += seconds;
    tot.sinceBounce += seconds;
    MOTIONS[tot.phase](tot, field, seconds);
  }

  function offer(tot: Tot): void {
    // A pointer reaches any distance, and would pluck its own throws out of the air.
    const wanted = isAloft(tot) && !game.state.paused && !(tot.phase === 'falling' && field.rescuer.pointer);
    if (tot.grabbable.enabled !== wanted) tot.grabbable.enabled = wanted;
    if (wanted && tot.phase !== 'held') publish(tot);
  }

  const field: Field = {
    game,
    tots,
    places,
    rescuer: createRescuer(),
    get gravity() {
      return -stage.world.gravity.y;
    },
    player: stage.hands.player,
    seated: 0,
    cue: listener.cue,
    start(options) {
      for (const tot of tots.splice(0)) tot.grabbable.remove();
      for (const place of places) place.reset();
      field.seated = 0;
      lastTime = Number.NaN;
      if (options) game.start(options);
      else game.stop();
    },
    step(frame) {
      const seconds = Math.min(frame.time - lastTime, LONGEST_STEP);
      lastTime = frame.time;
      observe(field.rescuer, frame, stage);
      if (seconds > 0 && !game.state.paused) {
        const hurried = field.rescuer.pointer ? seconds * pointerPace(game.state.wave) : seconds;
        game.update(hurried);
        listener.step(seconds);
        for (const tot of tots) move(tot, tot.phase === 'gliding' ? hurried : seconds);
        handling.step();
      }
      for (let i = tots.length - 1; i >= 0; i--) {
        if (tots[i].phase === 'away') tots.splice(i, 1)[0].grabbable.remove();
        else offer(tots[i]);
      }
    },
  };
  const handling = handleTots(stage.hands, field);
  return field;
}
