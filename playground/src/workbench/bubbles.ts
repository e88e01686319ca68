import type { Vec3 } from 'handfeel';
import { IcosahedronGeometry, InstancedMesh, MathUtils, Matrix4, MeshPhongMaterial, Vector3 } from 'three';
import type { Effects } from '../stage/effects.js';
import type { StageObject } from '../stage/objects.js';
import type { Stage } from '../stage/scene.js';
import { NOZZLE } from './tools.js';

const MOST = 80;
const LIFE = 3;
/** Bubbles a second at a full pull. */
const RATE = 24;

/** Blows bubbles as fast as the trigger is pulled. A hand with no trigger blows them by waving the gun. */
export function blowBubbles(stage: Stage, { mesh, grabbable }: StageObject, { play }: Effects): void {
  const soap = {
    color: '#8fb4ff',
    emissive: '#6a4a9a',
    specular: 'white',
    shininess: 60,
    transparent: true,
    opacity: 0.55,
  };
  const cloud = new InstancedMesh(new IcosahedronGeometry(1, 2), new MeshPhongMaterial(soap), MOST);
  cloud.name = 'bubbles';
  cloud.frustumCulled = false;
  stage.scene.add(cloud);
  const bubbles = Array.from({ length: MOST }, () => ({ at: new Vector3(), drift: new Vector3(), radius: 0, left: 0 }));
  const matrix = new Matrix4();
  const velocity: Vec3 = [0, 0, 0];
  let [trigger, owed, blown] = [0, 0, 0];

  stage.hands.on('use', ({ object, value }) => {
    if (object === mesh) trigger = value;
  });

  function breath(): number {
    const [hand] = grabbable.heldBy;
    if (!hand || hand.source === 'controller') return trigger;
    return MathUtils.clamp(Math.hypot(...grabbable.getVelocity(velocity)) - 0.1, 0, 1);
  }

  function blow(strength: number): void {
    const bubble = bubbles[blown++ % MOST];
    mesh.localToWorld(bubble.at.set(...NOZZLE));
    bubble.drift.randomDirection().multiplyScalar(0.25).z -= 0.3 + strength;
    bubble.drift.applyQuaternion(mesh.quaternion);
    bubble.radius = MathUtils.randFloat(0.012, 0.04);
    bubble.left = LIFE;
    play([{ pitch: 14 / bubble.radius, to: 24 / bubble.radius, seconds: 0.05, volume: 0.03 }], bubble.at);
  }

  stage.onFrame((seconds) => {
    const strength = breath();
    for (owed += RATE * strength * seconds; owed >= 1; owed--) blow(strength);
    cloud.count = 0;
    for (const bubble of bubbles) {
      bubble.left -= seconds;
      if (bubble.left <= 0) continue;
      bubble.drift.multiplyScalar(Math.exp(-1.2 * seconds)).y += 0.12 * seconds;
      bubble.at.addScaledVector(bubble.drift, seconds);
      const size = bubble.radius * Math.min(0.3 + 4 * (LIFE - bubble.left), 1);
      cloud.setMatrixAt(cloud.count++, matrix.makeScale(size, size, size).setPosition(bubble.at));
    }
    cloud.visible = cloud.instanceMatrix.needsUpdate = cloud.count > 0;
  });
}
