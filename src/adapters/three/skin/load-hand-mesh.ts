import type { HandModel } from '../../../hand/model.js';
import type { Hand } from '../../../interaction/handles.js';
import type { HandMesh } from './hand-mesh.js';

/** Makes the default skinned hand for a hand or a model. The mesh is in a module of its own, which is fetched on first use. */
export const loadHandMesh = async (hand: Hand | HandModel): Promise<HandMesh> =>
  (await import('./hand-mesh.js')).createHandMesh(hand);
