/// <reference types="webxr" preserve="true" />
export { findXRProblem } from './problems.js';
export { createXRInput, type XRInput } from './xr-input.js';
