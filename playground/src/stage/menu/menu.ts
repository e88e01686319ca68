import type { SoundSwitch } from '../sound-switch.js';

export interface Choice {
  label: string;
  act(): void;
}

/** The title, the pause, a question asked in a pause, or the end of a game. Its first choice is the main one. */
export interface Menu {
  name: 'title' | 'paused' | 'confirm' | 'over';
  heading: string;
  lines: string[];
  choices: Choice[];
}

export type SetMenu = (menu: Menu | undefined) => void;

/** `refresh` has to show the menu again, with the new label. */
export const soundChoice = (sound: SoundSwitch, refresh: () => void): Choice => ({
  get label() {
    return sound.label;
  },
  act() {
    sound.toggle();
    refresh();
  },
});

/** Asks before a paused game is given up. `loss` says what that costs. */
export const restartQuestion = (loss: string, resume: () => void, restart: () => void): Menu => ({
  name: 'confirm',
  heading: 'Start again?',
  lines: [loss],
  choices: [
    { label: 'Keep playing', act: resume },
    { label: 'Start again', act: restart },
  ],
});
