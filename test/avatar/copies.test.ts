import { createAvatarRig, createHandRig } from 'handfeel/three';
import type { SkinnedMesh } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { glbOf, skinned } from './gltf-files.js';
import { buildHumanoid } from './humanoids.js';
import { POSES } from './poses.js';
import { createPlayer, expectHandFollows, where } from './support.js';

async function load() {
  const humanoid = buildHumanoid();
  const { scene } = await new GLTFLoader().parseAsync(new Uint8Array(glbOf(skinned(humanoid))).buffer, '');
  return { scene, names: Object.keys(humanoid.bones) };
}

it('moves the skin of a copy that has its own skeleton', async () => {
  const { scene, names } = await load();
  const copy = clone(scene);
  const { player, hold } = createPlayer();
  hold(POSES.ready, 1.2, createAvatarRig(copy, player).update);
  const { bones } = (copy.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh).skeleton;
  expectHandFollows((name) => where(bones[names.indexOf(name)]), player, 'left');
});

it("says that a plain clone's skin follows the original", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { scene } = await load();
  const { player } = createPlayer();
  expect(() => createAvatarRig(scene.clone(), player)).toThrow('SkeletonUtils.clone()');
  createHandRig(scene, player.left);
  expect(warn).not.toHaveBeenCalled();
  createHandRig(scene.clone(), player.left);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('SkeletonUtils.clone()'));
});

it('lets one player at a time wear a model', () => {
  const { root } = buildHumanoid();
  const wear = () => createAvatarRig(root, createPlayer().player);
  const first = wear();
  expect(wear).toThrow('already worn');
  first.dispose();
  wear();
  first.dispose();
  expect(wear).toThrow('already worn');
});
