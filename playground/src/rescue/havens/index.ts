import type { Mood } from '../art/faces.js';
import type { HireFirefighter } from '../art/firefighter.js';
import type { Kit } from '../art/kit.js';
import type { Field } from '../play/field.js';
import { predictLanding } from '../play/motion.js';
import type { Tot } from '../play/tot.js';
import { createCart } from './cart.js';
import type { Place, Sight } from './haven.js';
import { createNet } from './net.js';
import { createTruck } from './truck.js';

export const createPlaces = (kit: Kit, hire: HireFirefighter): Place[] => [
  createNet(kit, hire),
  createCart(kit),
  createTruck(kit, hire),
];

const isThrown = ({ phase, thrown }: Tot): boolean => phase === 'falling' && thrown;

function moodOf(tots: Tot[]): Mood {
  if (tots.some(({ phase, age }) => phase === 'missed' && age < 1.5)) return 'wail';
  if (tots.some(({ phase, age }) => phase === 'saved' && age < 1.2)) return 'glee';
  if (tots.some(({ sinceKiss }) => sinceKiss < 1.2)) return 'love';
  return tots.some(({ phase }) => phase === 'waving' || phase === 'falling') ? 'worried' : 'happy';
}

/** Lets everyone who waits below see what is going on, and move. */
export function updatePlaces({ tots, places, game, rescuer, gravity }: Field, seconds: number): void {
  const thrown = tots.filter(isThrown);
  const sight: Sight = {
    wave: game.state.wave,
    watched: thrown[0]?.position ?? rescuer.head,
    landings: thrown.map((tot) => predictLanding(tot, gravity)),
    mood: moodOf(tots),
  };
  for (const place of places) place.update(sight, seconds);
}
