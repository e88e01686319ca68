/** Who can fall: `size` against a baby, `mass` in kilograms, and the first wave that each appears in. */
export const KINDS = {
  baby: { size: 1, mass: 1.2, wave: 1 },
  kitten: { size: 0.9, mass: 0.7, wave: 1 },
  puppy: { size: 1.1, mass: 1.6, wave: 2 },
  duckling: { size: 0.72, mass: 0.25, wave: 2 },
  piglet: { size: 1.3, mass: 2.8, wave: 3 },
  bunny: { size: 0.85, mass: 0.5, wave: 4 },
} as const;

export type Kind = keyof typeof KINDS;

/** The places that fallers jump from. */
const PERCH_COUNT = 7;
/** Seconds of waving for help before the jump. */
export const WAVING = 0.9;
/** The least time between two arrivals: enough for one hand to catch, throw and come back. */
export const LEAST_GAP = 1.4;

/** One faller's part in a wave. */
export interface Jump {
  kind: Kind;
  /** Picks its colours. */
  look: number;
  perch: number;
  /** Where it arrives across the player's reach, from -1 (left) to 1. */
  lane: number;
  /** When it shows itself, in seconds into the wave. */
  appears: number;
  /** Seconds from the jump to the player's hands. */
  flight: number;
}

/** How many radians off a throw may be and still be helped. */
export const aimCone = (wave: number): number => Math.round(25 + 40 * 0.85 ** wave) / 100;

/** How much faster a wave comes for a mouse or a finger, which needs less time for each faller than an arm does. */
export const pointerPace = (wave: number): number => Math.min(1 + 0.06 * Math.max(wave - 2, 0), 2.2);

/** The jumps of a wave, in order. A group jumps together, but its members drift down one after another. */
export function planWave(wave: number, random: () => number): Jump[] {
  const count = Math.min(3 + wave, 15);
  const groupSize = Math.min(1 + Math.floor(wave / 2), 4);
  const flight = 2.1 + 1.5 * 0.85 ** (wave - 1);
  const gap = LEAST_GAP + 2.4 * 0.8 ** (wave - 1);
  const kinds = (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind].wave <= wave);
  const newcomers = kinds.filter((kind) => KINDS[kind].wave === wave);
  const pick = (options: number): number => Math.floor(random() * options);
  const firstPerch = pick(PERCH_COUNT);
  return Array.from({ length: count }, (_, index) => {
    const place = index % groupSize;
    return {
      kind: newcomers[index] ?? (random() < 0.25 ? 'baby' : kinds[pick(kinds.length)]),
      look: pick(60),
      // A stride that shares no factor with the count keeps a group on different perches.
      perch: (firstPerch + index * 3) % PERCH_COUNT,
      lane: (random() * 2 - 1) * Math.min(0.5 + wave * 0.1, 1),
      appears: (index - place) * gap,
      flight: flight + place * gap,
    };
  });
}
