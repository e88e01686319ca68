export { createPointerInput, type PointerInput, type PointerOptions } from './pointer-input.js';
export type { PointerView } from './view.js';
