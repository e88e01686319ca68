import { palette } from '../stage/palette.js';

/** The colours that the page's panel, the headset's panel and the drawings share. */
export const theme = {
  panel: palette.ink,
  well: '#1e1c36',
  control: '#454370',
  hover: '#615e96',
  text: palette.cream,
  muted: '#b9b8d6',
  accent: palette.sun,
  threshold: palette.coral,
  grab: palette.grass,
  peak: palette.sky,
};
