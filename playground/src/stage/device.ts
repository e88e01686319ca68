import type { Stage } from './scene.js';

export type Device = 'mouse' | 'touch' | 'controller' | 'hand';

const coarse = matchMedia('(pointer: coarse)');

/** What the player is playing with, for choosing the words of an instruction. */
export function deviceOf({ renderer, hands }: Stage): Device {
  if (!renderer.xr.isPresenting) return coarse.matches ? 'touch' : 'mouse';
  const { left, right } = hands.player;
  return (right.tracked ? right : left).source === 'controller' ? 'controller' : 'hand';
}
