import type { Method } from './court.js';
import { knockStacks } from './stacks.js';
import { playThrows, type ThrowFigures } from './throws.js';

// Measures one method at one delay, in a process of its own, and prints the figures as JSON.

export interface Figures extends ThrowFigures {
  disagreements: number[];
}

const [name, ...numbers] = process.argv.slice(2);
const [delay, throws, stacks, seed] = numbers.map(Number);
const method = name === 'local' ? undefined : (name as Method);
const figures: Figures = {
  ...playThrows(method, delay, throws, seed),
  disagreements: method ? knockStacks(method, delay, stacks, seed) : [],
};
console.log(JSON.stringify([figures]));
