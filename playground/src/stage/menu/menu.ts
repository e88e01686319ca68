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
