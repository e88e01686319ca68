import { refuse } from '../../errors/refuse.js';

/** For an object with nothing to take a shape from. */
export function refuseEmpty(caller: string, otherRemedy = ''): never {
  return refuse(`${caller} found no mesh in this object. If its model is still loading, wait for that${otherRemedy}`);
}

/** For anything but a scene object. It is usually a model that is still loading, or all that a loader returned. */
export function refuseNonObject(caller: string, value: unknown, wanted: string): never {
  const { then, scene, scenes, meshes } = Object(value);
  if (then) refuse(`${caller} was given a promise. Await the model first`);
  if (scene && scenes) refuse(`${caller} was given all that the loader returned. Pass its scene, as in gltf.scene`);
  if (meshes) refuse(`${caller} was given all that the loader returned. Pass its root, as in result.meshes[0]`);
  return refuse(
    `${caller} takes ${wanted}${value ? '' : `, not ${value}. If its model is still loading, wait for that`}`,
  );
}
