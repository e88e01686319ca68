import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import type { HandModel } from 'handfeel';
import { createHandRig, loadHandMesh } from 'handfeel/three';
import { AnimationClip, AnimationMixer, Bone, Group, type Object3D, QuaternionKeyframeTrack, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { at, expectNear, turn } from '../interaction/table.js';
import { buildRig, NAMINGS } from './rigs.js';
import { between, FINGERS, joint, jointsOf, moved, rotations, SIDES, settled, vectors, wristOf } from './support.js';

const where = (node: Object3D) => node.getWorldPosition(new Vector3()).toArray();
const line = (from, to) => vec3.subtract([0, 0, 0], to, from);
const POINTING = { ...at([0.3, 1.2, -0.4], turn([0.6, 0, 0.8], 70)), squeeze: 0.8, touches: { index: 0, thumb: 1 } };

/** The wrist is on the model's, every bone runs as the model's does, and the palm faces the same way. */
function expectFollows({ wrist, chains }, model: HandModel) {
  const joints = model.getJoints([]);
  expectNear(where(wrist), joint(joints, 0), 1e-6);
  for (const [finger, chain] of Object.entries<Object3D[]>(chains)) {
    const knuckle = FINGERS.indexOf(finger as never) * 5 + 1;
    expectNear(where(chain[0]), joint(joints, knuckle), 0.02 * model.scale);
    for (let n = 0; n < 3; n++) {
      const wanted = line(joint(joints, knuckle + n), joint(joints, knuckle + n + 1));
      expect(vec3.angle(line(where(chain[n]), where(chain[n + 1])), wanted)).toBeLessThan(1e-3);
    }
  }
}

describe.each(SIDES)("a user's %s rig", (side) => {
  it.each(Object.keys(NAMINGS))('is found by its %s names', (name) => {
    const rig = buildRig(side, { naming: NAMINGS[name] });
    const model = settled(side, POINTING);
    createHandRig(rig.root, model).update();
    expectFollows(rig, model);
    const elbow = model.getElbow(at([0, 0, 0])).position;
    expect(vec3.angle(line(where(rig.forearm), where(rig.wrist)), line(elbow, where(rig.wrist)))).toBeLessThan(1e-3);
  });

  it('is driven flat or nested, with any axes and fingers, under any parent', () => {
    const fingers = fc.subarray([...FINGERS], { minLength: 2 });
    const options = fc.record({ flat: fc.boolean(), seed: fc.nat(), fingers });
    fc.assert(
      fc.property(options, vectors(5), rotations, between(0.005, 3), (shape, place, turned, scale) => {
        const rig = buildRig(side, shape);
        const parent = new Group().add(rig.root);
        parent.scale.setScalar(scale);
        parent.quaternion.fromArray(turned);
        const model = settled(side, POINTING);
        const { update } = createHandRig(rig.root, model);
        parent.position.fromArray(place);
        for (let i = 0; i < 3; i++) update();
        expectFollows(rig, model);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('lands on every joint and on the elbow when it may stretch', () => {
    const rig = buildRig(side, { seed: 3 });
    const joints = moved(jointsOf(side, 0.5), [0, 1, 0], undefined, 1.2);
    const model = settled(side, { source: 'hand', joints, elbow: at([0, 1.3, 0.1]) });
    createHandRig(rig.root, model, { stretch: true }).update();
    for (let n = 0; n < 3; n++) expectNear(where(rig.chains.ring[n]), joint(joints, 16 + n), 1e-6);
    expectNear(where(rig.forearm), [0, 1.3, 0.1], 1e-6);
  });
});

describe('a rig', () => {
  it('may be the other hand under a negative scale', () => {
    const rig = buildRig('right', { naming: NAMINGS.WebXR, seed: 5 });
    rig.root.scale.x = -1;
    const model = settled('left', POINTING);
    createHandRig(rig.root, model).update();
    expectFollows(rig, model);
  });

  it("finds each hand of a whole avatar among its helpers, and can leave the avatar's arms alone", () => {
    const [left, right] = SIDES.map((side) => buildRig(side, { naming: NAMINGS.Unreal }));
    const avatar = new Group().add(Object.assign(new Bone(), { name: 'ik_hand_r' }), left.root, right.root);
    const still = [left.chains.index[3], right.wrist, right.forearm, right.chains.index[0]];
    const before = still.map(where);
    createHandRig(avatar, settled('right', { ...POINTING, touches: undefined }), { fingersOnly: true }).update();
    for (const [i, node] of still.entries()) expectNear(where(node), before[i], 1e-6);
    expect(where(right.chains.index[3])[1]).toBeLessThan(-3);
  });

  it('is not misled by a group that is named as the wrist', () => {
    const rig = buildRig('left');
    rig.root.name = 'LeftHand';
    rig.forearm.position.y += 50;
    const model = settled('left', POINTING);
    createHandRig(rig.root, model).update();
    expectFollows(rig, model);
  });

  it('takes names that the app gives', () => {
    const rig = buildRig('right');
    rig.wrist.name = '右手首';
    rig.chains.ring[1].name = 'Bone.017';
    const model = settled('right', POINTING);
    createHandRig(rig.root, model, {
      bones: { wrist: '右手首', 'ring-finger-phalanx-intermediate': 'Bone.017' },
    }).update();
    expectFollows(rig, model);
  });

  it('names the bone that is missing', () => {
    const model = settled('left');
    const rig = buildRig('left');
    expect(() => createHandRig(rig.root, model, { bones: { forearm: 'Elbow' } })).toThrow('no bone "Elbow"');
    expect(() => createHandRig(rig.root, model, { bones: { palm: 'x' } as never })).toThrow('"palm"');
    expect(() => createHandRig(rig.root, settled('right'))).toThrow('right hand\'s rig has no bone "wrist"');
    expect(() => createHandRig(buildRig('left', { fingers: ['index'] }).root, model)).toThrow('"LeftHandThumb1"');
    rig.chains.ring[1].name = 'oops';
    expect(() => createHandRig(rig.root, model)).toThrow('no bone "LeftHandRing2"');
    expect(() => createHandRig({ scene: rig.root } as never, model)).toThrow('Object3D');
  });

  it('is given back as it was', () => {
    const rig = buildRig('left', { seed: 2 });
    const before = where(rig.chains.thumb[3]);
    const driver = createHandRig(rig.root, settled('left', POINTING));
    driver.update();
    driver.dispose();
    driver.update();
    expectNear(where(rig.chains.thumb[3]), before, 1e-9);
  });
});

describe('blending with animation', () => {
  const bendOf = ([a, b, c]: Object3D[]) => vec3.angle(line(where(a), where(b)), line(where(b), where(c)));

  function animated() {
    const rig = buildRig('left');
    const model = settled('left', { squeeze: 1 });
    const driver = createHandRig(rig.root, model);
    const bent = turn([0, 0, 1], -20);
    const track = new QuaternionKeyframeTrack(`${rig.chains.middle[1].uuid}.quaternion`, [0, 1], [...bent, ...bent]);
    const mixer = new AnimationMixer(rig.root);
    mixer.clipAction(new AnimationClip('idle', 1, [track])).play();
    /** The degrees at the middle finger's second joint, frame by frame. */
    const play = (seconds: number, input?) =>
      Array.from({ length: seconds * 60 }, () => {
        model.update(1 / 60, input);
        mixer.update(1 / 60);
        driver.update();
        return (bendOf(rig.chains.middle) * 180) / Math.PI;
      });
    return { model, play, fist: (model.fingers.middle.bones[1].maxRotation[0] * 180) / Math.PI };
  }
  const closed = { ...at([0, 0, 0]), squeeze: 1 };

  it.each([0, 0.25, 1])('mixes the two by a weight of %d, and does not creep', (weight) => {
    const { model, play, fist } = animated();
    model.desiredWeight = weight;
    expect(play(3, closed).at(-1)).toBeCloseTo(20 + (fist - 20) * weight, 1);
  });

  it('eases into the animation when tracking is lost, and back', () => {
    const { play, fist } = animated();
    const degrees = [...play(0.1, closed), ...play(2), ...play(2, closed)];
    expect(degrees[125]).toBeCloseTo(20, 1);
    expect(degrees.at(-1)).toBeCloseTo(fist, 1);
    for (let i = 1; i < degrees.length; i++) expect(Math.abs(degrees[i] - degrees[i - 1])).toBeLessThan(11);
  });

  it('keeps the lengths of a flat rig halfway', () => {
    const { root, chains } = buildRig('right', { flat: true, seed: 4 });
    const model = settled('right', { squeeze: 1 });
    const driver = createHandRig(root, model);
    const [whole, half] = [1, 0.5].map((weight) => {
      model.weight = weight;
      driver.update();
      return vec3.distance(where(chains.index[1]), where(chains.index[2]));
    });
    expect(half).toBeCloseTo(whole, 9);
  });
});

describe.each(SIDES)('the default %s mesh', (side) => {
  it('is a closed skin that faces outward, with its bones on the joints', async () => {
    const joints = moved(jointsOf(side, 0.3), [0, 1, 0], turn([0, 1, 0], 50), 1.1);
    const { object, update } = await loadHandMesh(settled(side, { source: 'hand', joints }));
    update();
    object.updateMatrixWorld();
    for (const j of [0, 3, 6, 13, 22]) expectNear(where(object.skeleton.bones[j]), joint(joints, j), 1e-6);
    const corners = [...object.geometry.index.array].map((v) => object.getVertexPosition(v, new Vector3()));
    let volume = 0;
    for (let i = 0; i < corners.length; i += 3) volume += corners[i].dot(corners[i + 1].cross(corners[i + 2])) / 6;
    expect(volume).toBeGreaterThan(0.3e-3);
    expect(volume).toBeLessThan(0.7e-3);
  });

  it('relaxes where it was lost, and only then fades away', async () => {
    const model = settled(side, { ...at([0, 1, 0]), squeeze: 1 });
    const { object, update, dispose } = await loadHandMesh(model);
    const scene = new Group().add(object);
    const reach = () => {
      update();
      return vec3.distance(where(object.skeleton.bones[14]), wristOf(model).position);
    };
    expect(reach()).toBeLessThan(0.09);
    model.update(0.35);
    expect(reach()).toBeGreaterThan(0.17);
    expect(object.material.opacity).toBe(1);
    model.update(1);
    update();
    expect(object.visible).toBe(false);
    dispose();
    expect(scene.children).toEqual([]);
  });
});
