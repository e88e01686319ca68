// The members of `HANDFEEL`, for a page with script tags. A second copy of handfeel would not know this one's hands.
export * from '../../behaviors/index.js';
export * from '../../index.js';
export { joinRoom } from '../../network/index.js';
export { colyseusTransport } from '../colyseus/index.js';
export { showDebug } from '../debug/index.js';
export { getHands } from './index.js';
