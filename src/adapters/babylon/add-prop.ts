import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsMotionType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import {
  type PhysicsShape,
  PhysicsShapeContainer,
  PhysicsShapeConvexHull,
  PhysicsShapeSphere,
} from '@babylonjs/core/Physics/v2/physicsShape.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { refuse } from '../../errors/refuse.js';
import type { Collider } from '../../shape/colliders/colliders-for.js';
import { refuseNonObject } from '../scene/not-loaded.js';
import { createProp, type Prop, type PropBody, type PropOptions } from '../scene/prop.js';
import { flipPoints } from './handedness.js';
import type { Hands } from './hands-api.js';
import { shapeOf } from './meshes.js';
import { scaleBy } from './transforms.js';

function createShape(collider: Collider, scene: Scene): PhysicsShape {
  const inScene = (points: number[]): number[] => (scene.useRightHandedSystem ? points : flipPoints([...points]));
  if ('radius' in collider)
    return new PhysicsShapeSphere(Vector3.FromArray(inScene(collider.center)), collider.radius, scene);
  // Babylon makes a hull only from a mesh.
  const mesh = new Mesh('handfeel collider', scene).setVerticesData('position', inScene(collider.points)) as Mesh;
  const shape = new PhysicsShapeConvexHull(mesh, scene);
  mesh.dispose();
  return shape;
}

/** Babylon would read a negative scaling, such as that of a glTF file's root, as a half turn of the body. */
function createUnmirroredBody(node: TransformNode): PhysicsBody {
  const scaling = node.scaling.clone();
  node.scaling.set(Math.abs(scaling.x), Math.abs(scaling.y), Math.abs(scaling.z));
  node.computeWorldMatrix(true);
  const body = new PhysicsBody(node, PhysicsMotionType.DYNAMIC, false, node.getScene());
  node.scaling.copyFrom(scaling);
  return body;
}

function createBody(node: TransformNode): PropBody<PhysicsBody> {
  const scene = node.getScene();
  const body = createUnmirroredBody(node);
  let shapes: PhysicsShape[] = [];
  return {
    body,
    setColliders(colliders, { mass, friction, restitution }) {
      const old = shapes;
      shapes = colliders.map((collider) => createShape(collider, scene));
      if (shapes.length > 1) {
        const container = new PhysicsShapeContainer(scene);
        for (const part of shapes) container.addChild(part);
        shapes.unshift(container);
      }
      for (const shape of shapes) shape.material = { friction, restitution };
      body.shape = shapes[0];
      body.setMassProperties({ mass });
      for (const shape of old) shape.dispose();
    },
    dispose() {
      body.dispose();
      for (const shape of shapes) shape.dispose();
    },
  };
}

/** Gives a loaded model a Havok body where it now is, and lets hands take it. */
export function addProp(hands: Hands, model: TransformNode, options: PropOptions = {}): Prop<PhysicsBody> {
  if (!(model instanceof TransformNode)) {
    refuseNonObject('addProp()', model, 'the hands and then a model, such as result.meshes[0]');
  }
  if (!model.getScene().getPhysicsEngine?.()) refuse('addProp() needs physics: first call scene.enablePhysics()');
  if (model.physicsBody) refuse('this model has a body already, so pass it to hands.add()');
  if ((model as Mesh).hasThinInstances)
    refuse('addProp() takes one thin instance at a time: pass instanceOf(mesh, index)');
  return createProp(hands, model, options, { getShape: shapeOf, scaleBy, createBody });
}
