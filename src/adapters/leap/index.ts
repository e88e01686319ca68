export type { LeapSocket, LeapSocketClass, LeapStatus } from './connection.js';
export { createLeapSource, type LeapEvents, type LeapOptions, type LeapSource } from './source.js';
