/** A repeatable stream of random numbers. */
export interface Random {
  /** From 0 up to 1. */
  next(): number;
  between(low: number, high: number): number;
  /** Normally distributed around 0. */
  normal(deviation?: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed always gives the same stream, and neighbouring seeds give unrelated ones. */
export function createRandom(seed: number): Random {
  // A counter through MurmurHash3's finaliser.
  const mix = (value: number): number => {
    let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  };
  let counter = mix(mix(Math.floor(seed) + 1) ^ ((seed % 1) * 2 ** 32));
  const next = (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    return (mix(counter) >>> 0) / 2 ** 32;
  };
  return {
    next,
    between: (low, high) => low + (high - low) * next(),
    normal: (deviation = 1) => deviation * Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next()),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}
