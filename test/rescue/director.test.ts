import { expect, it, vi } from 'vitest';
import { createDirector } from '../../playground/src/rescue/director.js';
import { createField } from '../../playground/src/rescue/play/create-field.js';
import { waveNews } from '../../playground/src/rescue/ui/words.js';
import { createActions } from '../../playground/src/stage/actions.js';
import type { Stage } from '../../playground/src/stage/scene.js';
import { createSoundSwitch } from '../../playground/src/stage/sound-switch.js';
import { createSet } from '../three/set.js';

/** A game in its first wave, on a page whose storage is `items`. */
function visit(items = new Map<string, string>()) {
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  const notify = expect.unreachable;
  const { recordable } = createActions(() => false);
  const page = { params: new URLSearchParams(), notify, recordable, sound: createSoundSwitch({ notify }) };
  const stage = { ...createSet({ showHands: false }), ...page } as unknown as Stage;
  const field = createField(stage, [], { cue() {}, event() {}, step() {} });
  const { game } = field;
  const director = createDirector(stage, field, () => {});
  director.rewind();
  return {
    director,
    state: game.state,
    choose: (name: string) => director.menu?.choices.find(({ label }) => label === name)?.act(),
    score100() {
      while (game.state.fallers.length === 0) game.update(0.1);
      game.rescue(game.state.fallers[0], 'net');
    },
  };
}

it.each([
  { best: 90, lines: ['100 points · your best yet!', '1 rescued by wave 1.'] },
  { best: 100, lines: ['100 points', 'Best score: 100'] },
  { best: 110, lines: ['100 points', 'Best score: 110'] },
])('compares 100 points with a best of $best, although a pause has saved them', ({ best, lines }) => {
  const { director, score100, choose } = visit(new Map([['handfeel.rescue.best', `{"version":1,"value":${best}}`]]));
  score100();
  director.pause();
  choose('Resume');
  expect(director.finish()).toBe(best < 100);
  expect(director.menu?.lines.slice(0, 2)).toEqual(lines);

  choose('Play again');
  score100();
  expect(director.finish()).toBe(false);
});

it('asks before it gives up a game', () => {
  const { director, state, score100, choose } = visit();
  score100();
  for (const [answer, score] of Object.entries({ 'Keep playing': 100, 'Start again': 0 })) {
    director.pause();
    choose('Restart');
    expect(state).toMatchObject({ paused: true, score: 100 });
    choose(answer);
    expect(state).toMatchObject({ paused: false, score });
  }
});

it('remembers that sound is off', () => {
  const items = new Map<string, string>();
  for (const label of ['Sound: on', 'Sound: off', 'Sound: on']) {
    const { director, choose } = visit(items);
    director.pause();
    expect(director.menu?.choices[1].label).toBe(label);
    choose(label);
    expect(director.menu?.choices[1].label).not.toBe(label);
  }
});

it('explains the truck even when a heart comes back', () => {
  expect(waveNews(3, true, false).join()).toMatch(/heart back.*truck/);
});
