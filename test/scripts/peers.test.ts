import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';

const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8'));
const { peerDependencies: ranges } = manifestIn('.');
const installed = (name: string): string => manifestIn(`node_modules/${name}`).version;

test.each(Object.keys(ranges))('the range of %s admits the version that the tests run on', (name) => {
  expect(satisfies(installed(name), ranges[name])).toBe(true);
});

test("the range of Babylon ends at the minor version that the tests run on, since Havok's adapter uses its internals", () => {
  const [major, minor] = installed('@babylonjs/core').split('.').map(Number);
  expect(satisfies(`${major}.${minor + 1}.0`, ranges['@babylonjs/core'])).toBe(false);
});

test.each(['@react-three/fiber', '@react-three/rapier', 'react'])('the range of %s admits no later major', (name) => {
  expect(satisfies(`${Number.parseInt(installed(name), 10) + 1}.0.0`, ranges[name])).toBe(false);
});

test.each(['2.0.0', '2.1.0'])('@react-three/rapier %s, whose Rapier is too old, is not admitted', (version) => {
  expect(satisfies(version, ranges['@react-three/rapier'])).toBe(false);
});
