import { createRandom } from '../../common/random.js';

/** What stands on the safe, in the order of its combination. */
export const WARES = ['apples', 'bottles', 'books'] as const;
export type Ware = (typeof WARES)[number];

/** What a player has to find out. */
export interface Secrets {
  /** The keypad's three digits. */
  code: string;
  /** How many there are of each of `WARES`. No two are equal, so the dial has to move between them. */
  combination: number[];
  /** The wares as they stand, from left to right. */
  shelf: Ware[];
}

export function createSecrets(seed: number): Secrets {
  const random = createRandom(seed);
  const shuffled = <Item>(items: Item[]): Item[] =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  const combination = shuffled([2, 3, 4, 5]).slice(0, WARES.length);
  return {
    code: shuffled([...'123456789'])
      .slice(0, 3)
      .join(''),
    combination,
    shelf: shuffled(WARES.flatMap((ware, i) => Array<Ware>(combination[i]).fill(ware))),
  };
}
