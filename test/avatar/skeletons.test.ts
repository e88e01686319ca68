import fc from 'fast-check';
import { createAvatarRig, createHandRig } from 'handfeel/three';
import { Group, type Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { between, rotations, vectors } from '../hand/support.js';
import { BODY_NAMINGS, buildHumanoid, buildVrm, freeNames, type Humanoid } from './humanoids.js';
import { POSES } from './poses.js';
import { hasRealRigs, loadRig, realUnreal, realVrm } from './real-rigs.js';
import {
  createPlayer,
  expectHandFollows,
  expectHeadUnder,
  expectProportions,
  proportionsOf,
  SIDES,
  where,
  wristOf,
} from './support.js';

type Model = Humanoid & { vrm?: ReturnType<typeof buildVrm>['vrm'] };

const MODELS: Record<string, () => Model | Promise<Model>> = {
  ...Object.fromEntries(Object.entries(BODY_NAMINGS).map(([name, naming]) => [name, () => buildHumanoid({ naming })])),
  'an A-pose with twist bones': () =>
    buildHumanoid({ naming: BODY_NAMINGS.Unreal, droop: 0.8, twist: 'beside', seed: 1 }),
  'twist bones in the chain': () => buildHumanoid({ twist: 'between', seed: 2 }),
  'centimetres in a turned armature': () => buildHumanoid({ armature: true, units: 100 }),
  'VRM 1': () => buildVrm({ seed: 3 }),
  'VRM 0, with no thumbs and half an index finger': () => buildVrm({ facing: Math.PI, without: /Thumb|IndexDistal/ }),
  ...(hasRealRigs && { 'a real Unreal body': realUnreal, 'a real VRM': realVrm }),
};

function expectWorn({ root, bones, vrm }: Model, poses = Object.values(POSES)): void {
  const at = (name: string) => where(bones[name]);
  const proportions = proportionsOf(at);
  const { player, hold } = createPlayer();
  const rig = createAvatarRig(vrm ?? root, player);
  hold(poses[0], 1);
  for (const pose of poses) {
    hold(pose, 0.2, rig.update);
    // As `vrm.update()` does.
    vrm?.humanoid.update();
    expectHeadUnder(at, pose.head.position);
    expectProportions(at, proportions);
    for (const side of SIDES) expectHandFollows(at, player, side);
    expect(at('rightUpperLeg').x).toBeGreaterThan(at('leftUpperLeg').x);
    if (pose === POSES.ready) expect(Math.abs(at('leftFoot').y - 0.08)).toBeLessThan(0.05);
  }
}

describe.each(Object.keys(MODELS))('%s', (name) => {
  it('follows the player through every pose, and no bone stretches', async () => expectWorn(await MODELS[name]()));

  it.each(SIDES)('keeps its %s arm whole under createHandRig', async (side) => {
    const { root, bones, vrm } = await MODELS[name]();
    const at = (bone: string) => where(bones[bone]);
    root.scale.setScalar(1.45 / at('head').y);
    if (at('leftHand').x > 0) root.rotateY(Math.PI);
    const [proportions, shoulder] = [proportionsOf(at), at(`${side}UpperArm`)];
    const { player, hold } = createPlayer();
    const rig = createHandRig(vrm ?? root, player[side]);
    hold(POSES.ready, 1.2, rig.update);
    expectHandFollows(at, player, side);
    expect(at(`${side}LowerArm`).y).toBeLessThan(shoulder.y - 0.1);
    hold({ ...POSES.ready, rig: { position: [0, 0, -3], orientation: [0, 0, 0, 1] } }, 0.1, rig.update);
    expect(at(`${side}Hand`).z).toBeLessThan(-0.4);
    expect(at(`${side}UpperArm`).distanceTo(shoulder)).toBeLessThan(1e-6);
    expectProportions(at, proportions);
  });
});

it('takes any rest pose, facing, units and axes, under any parent', () => {
  const shapes = fc.record({
    droop: between(0, 1.2),
    facing: between(-4, 4),
    units: between(0.01, 200),
    armature: fc.boolean(),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(shapes, vectors(9), rotations, between(0.01, 20), (shape, place, turn, scale) => {
      const model = buildHumanoid(shape);
      const parent = new Group().add(model.root);
      parent.position.fromArray(place);
      parent.quaternion.fromArray(turn);
      parent.scale.setScalar(scale);
      expectWorn(model, [POSES.ready, POSES.overhead]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

describe('an unusual skeleton', () => {
  function wear(root: Object3D, options = {}) {
    const { player, hold } = createPlayer();
    const rig = createAvatarRig(root, player, options);
    hold(POSES.ready, 1.2, rig.update);
    return player;
  }

  it('stands on its feet if its origin is at its hips', () => {
    const { root, bones } = buildHumanoid();
    root.children[0].position.y = -1;
    wear(root);
    expect(Math.abs(where(bones.leftFoot).y)).toBeLessThan(0.1);
  });

  it('reaches the wrist under an uneven scale', () => {
    const { root, bones } = buildHumanoid({ seed: 4 });
    root.scale.set(1.2, 1, 0.9);
    const player = wear(root);
    for (const side of SIDES) expect(where(bones[`${side}Hand`]).distanceTo(wristOf(player, side))).toBeLessThan(0.005);
  });

  it('needs no neck, collarbones, eyes, legs or fingers', () => {
    const { root, bones } = buildHumanoid({ without: /neck|Shoulder|Eye|Leg|Foot|Thumb|Index|Middle|Ring|Little/ });
    const tips = SIDES.map((side) => {
      const tip = new Group();
      tip.position.x = side === 'left' ? 0.1 : -0.1;
      return bones[`${side}Hand`].add(tip) && tip;
    });
    const player = wear(root);
    for (const [s, side] of SIDES.entries()) {
      expect(
        where(tips[s])
          .sub(wristOf(player, side))
          .angleTo(new Vector3(0, 0.1, -1)),
      ).toBeLessThan(0.03);
    }
  });

  it('has an incomplete finger left as it is', () => {
    const { root, bones } = buildHumanoid({ without: /IndexIntermediate/ });
    const before = bones.leftIndexProximal.quaternion.clone();
    expectHandFollows((name) => where(bones[name]), wear(root), 'left');
    expect(bones.leftIndexProximal.quaternion.equals(before)).toBe(true);
  });

  it('takes the names that the app gives', () => {
    const { root, bones } = buildHumanoid({ naming: freeNames });
    const names = Object.fromEntries(Object.keys(bones).map((bone) => [bone, freeNames(bone)]));
    expectHandFollows((name) => where(bones[name]), wear(root, { bones: names }), 'right');
  });

  it.for(hasRealRigs ? ['generated', 'real'] : ['generated'])(
    "may be a %s VRM's scene, if its names are known",
    async (kind) => {
      const { root, bones, vrm } = kind === 'real' ? await realVrm() : buildVrm({ naming: BODY_NAMINGS.VRoid });
      const player = wear(root);
      vrm.humanoid.update();
      expectHandFollows((name) => where(bones[name]), player, 'left');
    },
  );

  it('may be a VRM whose raw bones the app animates', () => {
    const model = buildVrm({ seed: 5 });
    model.vrm.humanoid.autoUpdateHumanBones = false;
    expectWorn(model, [POSES.ready]);
  });

  it('is refused with the bones that it lacks, and the remedy', () => {
    const { player } = createPlayer();
    const rigOf = (shape, options?) => () => createAvatarRig(buildHumanoid(shape).root, player, options);
    expect(rigOf({ without: /^head|leftLowerArm/ })).toThrow(/no bone for head, leftLowerArm\..*`bones`/);
    expect(() => createAvatarRig(buildVrm().root, player)).toThrow('the VRM itself');
    expect(rigOf({ without: /Foot/ }, { bendKnees: true })).toThrow('no bone for leftFoot');
    expect(rigOf({}, { bones: { head: 'Skull' } })).toThrow('no bone "Skull"');
    expect(rigOf({}, { bones: { skull: 'Head' } })).toThrow('"skull"');
    expect(rigOf({}, { bones: { leftHand: 'RightHand' } })).toThrow('each to hang from the one before');
    expect(rigOf({ units: 0 })).toThrow('rest pose');
    expect(rigOf({}, { eyeHeight: 170 })).toThrow('in metres');
    expect(rigOf({}, { height: 1.7 })).toThrow('no option "height"');
    expect(() => createAvatarRig({ scene: new Group() } as never, player)).toThrow('gltf.scene');
    expect(() => createAvatarRig(buildHumanoid().root, player.left as never)).toThrow('hands.player');
  });
});

describe('createHandRig', () => {
  it.for(hasRealRigs ? ['generated', 'real'] : ['generated'])(
    "takes a %s hand with Godot XR Tools' names",
    async (kind) => {
      const naming = (bone: string) =>
        `${bone
          .replace(/^right/, '')
          .replace('Hand', 'Wrist')
          .replace(/(?<=.)([A-Z])/, '_$1')}_R`;
      const made = buildHumanoid({ naming }).bones.rightHand;
      const root = kind === 'real' ? (await loadRig('godot-hand-right.gltf')).scene : new Group().add(made);
      const { player, hold } = createPlayer();
      hold(POSES.ready, 1.2, createHandRig(root, player.right).update);
      expectHandFollows((bone) => where(root.getObjectByName(naming(bone))), player, 'right');
    },
  );

  it('poses the arm of a body that has no fingers, or names of its own', () => {
    const fingers = (bone: string) => (/Hand|Thumb|Index/.test(bone) ? BODY_NAMINGS.Mixamo(bone) : freeNames(bone));
    for (const shape of [{ without: /Thumb|Index|Middle|Ring|Little/ }, { naming: fingers }]) {
      const { root, bones } = buildHumanoid({ facing: Math.PI, ...shape });
      const { player, hold } = createPlayer();
      hold(POSES.ready, 0.1, createHandRig(root, player.right).update);
      expect(where(bones.rightHand).distanceTo(wristOf(player, 'right'))).toBeLessThan(1e-3);
      expect(where(bones.rightLowerArm).distanceTo(where(bones.rightUpperArm))).toBeCloseTo(0.3, 3);
    }
  });

  it('carries along an arm that has no body', () => {
    const { bones } = buildHumanoid({ units: 100 });
    const root = new Group().add(bones.leftUpperArm);
    const at = (bone: string) => where(bones[`left${bone}`]);
    const { player, hold } = createPlayer();
    hold(POSES.ready, 1.2, createHandRig(root, player.left).update);
    expectHandFollows((bone) => where(bones[bone]), player, 'left');
    expect(at('UpperArm').distanceTo(at('LowerArm')) / at('LowerArm').distanceTo(at('Hand'))).toBeCloseTo(
      0.3 / 0.27,
      3,
    );
  });
});
