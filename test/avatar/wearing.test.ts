import { createInteraction, type InputFrame, modelOf } from 'handfeel';
import { type AvatarRigOptions, createAvatarRig } from 'handfeel/three';
import { AnimationClip, AnimationMixer, Group, Quaternion, QuaternionKeyframeTrack, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { expectNear, turn } from '../interaction/table.js';
import { BODY_NAMINGS, buildHumanoid, buildVrm, type HumanoidOptions } from './humanoids.js';
import { handAt, headAt, POSES } from './poses.js';
import { createPlayer, expectHandFollows, expectHeadUnder, SIDES, where, wristOf } from './support.js';

function wear(options: AvatarRigOptions = {}, shape: HumanoidOptions = {}) {
  const { root, bones } = buildHumanoid(shape);
  const parent = new Group().add(root);
  const { player, hold } = createPlayer(createInteraction().addPlayer());
  const rig = createAvatarRig(root, player, options);
  const at = (bone: string) => where(bones[bone]);
  const rightward = () => at('rightUpperLeg').sub(at('leftUpperLeg'));
  return {
    ...{ root, parent, bones, player, rig, at, hold },
    play: (pose: Partial<InputFrame>, seconds = 0) => hold(pose, seconds, rig.update),
    eyes: () => at('leftEye').lerp(at('rightEye'), 0.5),
    heading: () => Math.atan2(-rightward().z, rightward().x),
  };
}
const standing = (height: number) => ({ head: headAt([0, height, 0]) });

describe("the avatar's size", () => {
  it.each([1.1, 1.6, 1.95])('puts it on the floor with its eyes at %d m', (height) => {
    const { play, eyes, root } = wear();
    play(standing(height));
    expect(eyes().distanceTo(new Vector3(0, height, 0))).toBeLessThan(1e-6);
    expect(root.position.y).toBeCloseTo(0, 6);
  });

  it('outlasts a crouch and a jump, and grows when a seated player stands up', () => {
    const { play, rig, root } = wear();
    play(standing(1.2), 0.2);
    play(standing(1.7), 2);
    play(standing(1), 3);
    play(standing(2.1), 0.5);
    play(standing(1.7));
    expect(root.scale.y).toBeCloseTo(1, 3);
    rig.fit();
    play(standing(1.3));
    expect(rig.eyeHeight).toBe(1.3);
  });

  it("forgets a flat screen's camera when the player enters a headset, and ignores it afterwards", () => {
    const { play, rig } = wear();
    play(standing(2.2), 1);
    play(POSES.ready);
    play(standing(2.2), 2);
    expect(rig.eyeHeight).toBe(1.6);
  });

  it('is the one given for a seated player, whose legs are left alone', () => {
    const { play, root, bones, eyes } = wear({ eyeHeight: 1.7 });
    play(standing(1.2), 1);
    expect(root.scale.y).toBeCloseTo(1, 6);
    expect(eyes().y).toBeCloseTo(1.2, 6);
    for (const bone of ['hips', 'leftUpperLeg', 'leftLowerLeg']) expect(bones[bone].quaternion.w).toBe(1);
  });

  it('keeps the feet on the floor in a crouch, with bendKnees', () => {
    const { play, at } = wear({ eyeHeight: 1.7, bendKnees: true }, { seed: 1 });
    for (const height of [1.7, 1.5, 1.1]) {
      play(standing(height));
      for (const side of SIDES) expect(at(`${side}Foot`).y).toBeCloseTo(0.09, 3);
    }
    expect(at('leftLowerLeg').z).toBeLessThan(at('leftFoot').z - 0.2);
  });
});

describe('the body', () => {
  it('rides a rig that moves, turns and grows, under a parent that moves too', () => {
    const { play, at, parent, player, eyes, heading } = wear();
    for (const [i, scale] of [1, 0.1, 8].entries()) {
      parent.position.set(i, -i, 3);
      parent.rotation.set(i, 2 * i, 0);
      play({ ...POSES.ready, rig: { position: [5 * i, i, -9], orientation: turn([0, 1, 0], 80 * i) as never, scale } });
      expect(eyes().distanceTo(new Vector3(...player.getHead(headAt([0, 0, 0])).position))).toBeLessThan(1e-6);
      expect(heading()).toBeCloseTo((80 * i * Math.PI) / 180, 6);
      expect((at('leftFoot').y - i) / scale).toBeCloseTo(0.085, 2);
      for (const side of SIDES) expect(at(`${side}Hand`).distanceTo(wristOf(player, side))).toBeLessThan(1e-3 * scale);
    }
  });

  it('stays through a glance, and comes round with a player who turns twice', () => {
    const { play, heading } = wear();
    play(POSES.ready);
    play({ ...POSES.ready, head: headAt([0, 1.6, 0], 0.7) }, 0.1);
    expect(Math.abs(heading())).toBeLessThan(0.15);
    const behind = (yaw: number) => Math.abs(Math.atan2(Math.sin(heading() - yaw), Math.cos(heading() - yaw)));
    for (let yaw = 0.7; yaw < 13; yaw += 0.15) {
      const before = heading();
      play({ head: headAt([0, 1.6, 0], yaw) });
      expect(behind(yaw)).toBeLessThan(1);
      expect(behind(before)).toBeLessThan(0.16);
    }
    play({ head: headAt([0, 1.6, 0], 13, -1.7) }, 3);
    expect(behind(13)).toBeLessThan(0.01);
  });

  it('waits where the head was lost, and with no head at all goes to the hands', () => {
    const lost = wear();
    lost.play({ head: headAt([1, 1.5, 2]) });
    lost.play({ head: headAt([Number.NaN, 0, 0]) }, 0.5);
    expectHeadUnder(lost.at, [1, 1.5, 2]);
    const { play, at, player } = wear();
    const hands = SIDES.map((side) => [side, handAt(side, [0.2, 1.3, -2], [0, 0, -1], [-1, 0, 0])]);
    play(Object.fromEntries(hands), 1.2);
    for (const side of SIDES) expectHandFollows(at, player, side);
  });

  it.each(['a skeleton', 'a VRM'])('of %s hides its head, and is given back as it was', (kind) => {
    const { root, bones, vrm } = kind === 'a VRM' ? buildVrm() : { ...buildHumanoid({ seed: 2 }), vrm: undefined };
    const before = Object.values(bones).map(where);
    const { player, hold } = createPlayer();
    const rig = createAvatarRig(vrm ?? root, player, { hideHead: true });
    const width = () => where(bones.leftEye).distanceTo(where(bones.rightEye));
    hold(POSES.ready, 0.2, rig.update);
    expect(width()).toBeLessThan(1e-3);
    rig.hideHead = false;
    rig.update();
    expect(width()).toBeCloseTo((0.06 * 1.6) / 1.7, 6);
    rig.dispose();
    rig.update();
    for (const [i, bone] of Object.values(bones).entries())
      expect(where(bone).distanceTo(before[i])).toBeLessThan(1e-9);
  });
});

it('keeps its hand on what a controller holds out of view', () => {
  const interaction = createInteraction();
  const { player, hold } = createPlayer(interaction.player);
  const { root, bones } = buildHumanoid();
  const rig = createAvatarRig(root, player);
  const { head, right } = POSES.ready;
  const ball = interaction.add({ shape: { type: 'sphere', radius: 0.03 }, pose: headAt(right.position) });
  hold({ head, right: { ...right, squeeze: 0 } }, 0.1, rig.update);
  hold({ head, right }, 0.3, rig.update);
  hold({ head, right: { ...right, poseLost: true } }, 2, rig.update);
  expect(player.right.held).toBe(ball);
  expect(where(bones.rightHand).distanceTo(wristOf(player, 'right'))).toBeLessThan(1e-3);
});

it('turns a shoulder and points a straight arm at a hand that is out of reach, and says where its wrist is', () => {
  const { play, at, rig, player } = wear({}, { seed: 3 });
  play({ ...standing(1.6), right: handAt('right', [0.3, 1.5, -2], [0, 0, -1], [-1, 0, 0]) }, 0.2);
  const toward = (point: Vector3) => point.sub(at('rightUpperArm'));
  expect(toward(at('rightHand')).length()).toBeCloseTo((0.57 * 1.6) / 1.7, 3);
  expect(toward(at('rightHand')).angleTo(toward(wristOf(player, 'right')))).toBeLessThan(1e-3);
  expect(at('rightUpperArm').z).toBeLessThan(at('leftUpperArm').z - 0.15);
  const { position, orientation } = rig.getWrist('right', headAt([0, 0, 0]));
  expectNear(position, at('rightHand').toArray(), 1e-6);
  expect(new Vector3(0, -1, 0).applyQuaternion(new Quaternion(...orientation)).x).toBeCloseTo(-1, 6);
});

describe.each(SIDES)('the %s elbow', (side) => {
  const outward = side === 'left' ? -1 : 1;

  it('stays out of the chest, and hangs below a hand that is held out', () => {
    const { play, at, heading } = wear();
    for (const [name, pose] of Object.entries(POSES)) {
      play(pose, 1);
      const elbow = at(`${side}LowerArm`)
        .sub(at('chest'))
        .applyAxisAngle(new Vector3(0, 1, 0), -heading());
      expect(Math.hypot(elbow.x, elbow.z), name).toBeGreaterThan(0.17);
      expect(elbow.x * outward, name).toBeGreaterThan(0.1);
      if (/ready|palms|crossed/.test(name))
        expect(at(`${side}LowerArm`).y, name).toBeLessThan(at(`${side}Hand`).y + 0.03);
    }
  });

  it('never flips, wherever the hand goes and however it rolls', () => {
    const { play, at, bones } = wear({}, { droop: 0.7 });
    const stops = Object.values(POSES)
      .slice(0, -3)
      .map((pose) => pose[side]);
    const forearm = () => bones[`${side}LowerArm`].getWorldQuaternion(new Quaternion());
    let last: [Vector3, Quaternion] | undefined;
    for (const [i, from] of stops.entries()) {
      const to = stops[(i + 4) % stops.length];
      last = undefined;
      for (let share = 0; share <= 1; share += 0.005) {
        const position = new Vector3(...from.position).lerp(new Vector3(...to.position), share);
        // Round the body, as a hand must go, and not through the shoulder.
        position.x += outward * 0.35 * Math.sin(Math.PI * share);
        position.z -= 0.2 * Math.sin(Math.PI * share);
        const orientation = new Quaternion(...from.orientation).slerp(new Quaternion(...to.orientation), share);
        orientation.multiply(new Quaternion(...turn([0, 1, 0], 360 * share)));
        play({ ...standing(1.6), [side]: { position: position.toArray(), orientation: orientation.toArray() } });
        if (last) expect(at(`${side}LowerArm`).distanceTo(last[0]), `${i} at ${share}`).toBeLessThan(0.05);
        if (last) expect(forearm().angleTo(last[1]), `${i} at ${share}`).toBeLessThan(0.3);
        last = [at(`${side}LowerArm`), forearm()];
      }
    }
  });

  it.each([undefined, 'beside'] as const)('shares the twist of the wrist, with twist bones: %s', (twist) => {
    const { play, bones } = wear({}, { naming: BODY_NAMINGS.Unreal, twist });
    play({ ...standing(1.6), [side]: handAt(side, [0.22, 1.15, -0.2], [0, 0, -1], [0, 1, 0]) });
    const twistOf = ({ quaternion: { x, w } }) => 2 * Math.atan(x / w);
    const [hand, twisting] = [bones[`${side}Hand`], bones[`${side}Twist`]];
    if (twist) expect(twistOf(twisting) / twistOf(hand)).toBeCloseTo(0.67, 1);
    expect(Math.abs(twistOf(hand))).toBeGreaterThan(twist ? 1.2 : 0.5);
    expect(Math.abs(twistOf(hand))).toBeLessThan(twist ? 2.2 : 1);
  });
});

describe("the avatar's own animation", () => {
  function animated() {
    const worn = wear();
    const turns = { leftUpperArm: turn([0, 0, 1], 40), leftUpperLeg: turn([1, 0, 0], -30), spine: turn([1, 0, 0], 15) };
    const tracks = Object.entries(turns).map(
      ([bone, turned]) =>
        new QuaternionKeyframeTrack(`${worn.bones[bone].name}.quaternion`, [0, 1], [...turned, ...turned]),
    );
    const mixer = new AnimationMixer(worn.root);
    mixer.clipAction(new AnimationClip('wave', 1, tracks)).play();
    const each = () => [mixer.update(1 / 30), worn.rig.update()];
    return {
      ...worn,
      play: (pose: Partial<InputFrame>, seconds = 0) => worn.hold(pose, seconds, each),
      offBy: (bone: string) => worn.bones[bone].quaternion.angleTo(new Quaternion(...turns[bone]).normalize()),
    };
  }

  it('keeps the legs and the bend of the spine, while the hands and eyes still land', () => {
    const { play, offBy, at, player, eyes } = animated();
    play(POSES.ready, 2);
    expect(offBy('leftUpperLeg') + offBy('spine')).toBeLessThan(1e-3);
    expect(eyes().distanceTo(new Vector3(0, 1.6, 0))).toBeLessThan(1e-6);
    expectHandFollows(at, player, 'left');
  });

  it('eases in for a hand that is lost, while an arm with no animation hangs', () => {
    const { play, offBy, at, player } = animated();
    play(POSES.ready, 0.2);
    for (let i = 0; i < 56; i++) {
      const before = SIDES.map((side) => at(`${side}Hand`));
      play(standing(1.6));
      for (const [s, side] of SIDES.entries()) expect(at(`${side}Hand`).distanceTo(before[s])).toBeLessThan(0.15);
    }
    expect(offBy('leftUpperArm')).toBeLessThan(1e-3);
    expect(at('rightUpperArm').y - at('rightHand').y).toBeGreaterThan(0.45);
    play(POSES.ready, 0.3);
    for (const side of SIDES) expect(at(`${side}Hand`).distanceTo(wristOf(player, side))).toBeLessThan(1e-3);
  });

  it('stays out through a second of lost tracking, so the wrist is on the hand as soon as that is back', () => {
    const { play, at, player } = animated();
    play(POSES.ready, 0.2);
    play(standing(1.6), 1);
    play(POSES.ready);
    for (const side of SIDES) expect(at(`${side}Hand`).distanceTo(wristOf(player, side))).toBeLessThan(1e-3);
  });

  it('is mixed in by the weight of the rig or of one hand', () => {
    const { play, offBy, rig, player, root } = animated();
    const low = { ...POSES.ready, head: headAt([0, 1.5, 0]) };
    const [whole, half, none] = [1, 0.5, 0].map((weight) => {
      rig.weight = weight;
      play(POSES.ready, 0.2);
      return offBy('leftUpperArm');
    });
    expect(half / whole).toBeCloseTo(0.5, 1);
    expect(none).toBeLessThan(1e-3);
    play(low);
    expect(root.position.y).toBeCloseTo(0, 6);
    rig.weight = 1;
    modelOf(player.left).desiredWeight = 0;
    play(POSES.ready, 0.6);
    expect(offBy('leftUpperArm')).toBeLessThan(1e-3);
  });
});
