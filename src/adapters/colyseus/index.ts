export { type ColyseusTransportOptions, colyseusTransport } from './transport.js';
