import { Object3D } from 'three';
import { refuse } from '../../errors/refuse.js';
import type { AFrame, Component, Values } from './aframe-types.js';
import type { Schema } from './properties.js';
import { readOptions } from './report.js';
import { sceneComponent } from './scene.js';
import { ENTITY_SCHEMAS } from './schemas.js';
import { SYSTEM, system, systemOf } from './system.js';

function noteChange(this: Component): void {
  systemOf(this.el.sceneEl).parts.noteChange(this.el);
}

const entityComponent = (name: string, schema: Schema): ThisType<Component> => ({
  schema,
  multiple: name === 'handfeel-grip',
  update(oldData: Values) {
    this.options = readOptions(this, schema, oldData);
    noteChange.call(this);
  },
  play: noteChange,
  pause: noteChange,
  remove: noteChange,
});

export function register(aframe: AFrame | undefined): void {
  if (!aframe) refuse("A-Frame is not there yet. Load it first, as in import 'aframe'; import 'handfeel/aframe'");
  if (aframe.THREE.Object3D !== Object3D) {
    console.warn(
      'handfeel: A-Frame and handfeel use two copies of three.js, so hands may be drawn wrongly. Uninstall your own `three`, or use the script handfeel-aframe.js.',
    );
  }
  aframe.registerSystem(SYSTEM, system);
  for (const [name, schema] of Object.entries(ENTITY_SCHEMAS)) {
    aframe.registerComponent(name, entityComponent(name, schema));
  }
  aframe.registerComponent('handfeel', sceneComponent);
}
