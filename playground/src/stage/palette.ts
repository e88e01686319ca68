/** The playground's colours. theme.css has the page's share of them under the same names. */
export const palette = {
  ink: '#2c2a4a',
  slate: '#6b6f8e',
  steel: '#c4cedb',
  cream: '#fff8ec',
  sand: '#f3dfb6',
  wood: '#dca56b',
  bark: '#96603f',
  coral: '#ff6b57',
  rose: '#ff9fb0',
  sun: '#ffc84a',
  grass: '#9bd471',
  leaf: '#4fae72',
  teal: '#22b3a6',
  sky: '#6fbdf7',
  haze: '#e4f4fb',
  plum: '#8567d6',
} as const;

export const font = '"Nunito Variable", system-ui, sans-serif';
