export type { DebugOptions } from './options.js';
export { type DebugView, showDebug } from './show-debug.js';
export type { LegendEntry } from './throw-drawing.js';
