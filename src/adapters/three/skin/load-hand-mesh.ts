import type { HandModel } from '../../../hand/model.js';
import type { HandMesh } from './hand-mesh.js';

/** Makes the default skinned hand for a model. The mesh is in a module of its own, which is fetched on first use. */
export const loadHandMesh = async (model: HandModel): Promise<HandMesh> =>
  (await import('./hand-mesh.js')).createHandMesh(model);
