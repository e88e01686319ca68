import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Vec3 } from 'handfeel';
import { beforeAll, describe, expect, test } from 'vitest';
import { errorOf } from '../recording/session.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { finish, type Listed, start } from './command.js';

// Seconds. The nearest two releases in the reference are three times as far apart.
const SAME_RELEASE = 0.05;

describe.skipIf(!hasRecordings)('on real recordings', () => {
  let result: Awaited<ReturnType<typeof finish>>;
  let releases: Listed[];
  let reference: { file: string; time: number; velocity: Vec3 }[];
  const inFile = (name: string) => releases.filter(({ file }) => basename(file) === name);
  const matching = ({ file, time }: { file: string; time: number }) =>
    inFile(file).filter((release) => Math.abs(release.time - time) < SAME_RELEASE);

  beforeAll(async () => {
    const files = ['aframe', 'quest'].flatMap((folder) =>
      readdirSync(recordingPath(folder))
        .filter((name) => name.endsWith('.json'))
        .map((name) => recordingPath(`${folder}/${name}`)),
    );
    result = await finish(start(['throws', ...files, '--json']));
    releases = JSON.parse(result.stdout);
    const lines = readFileSync(recordingPath('aframe/releases.reference.jsonl'), 'utf8').trim().split('\n');
    reference = lines.map((line) => JSON.parse(line));
  });

  test('every file is read as it is', () => {
    expect([result.stderr, result.code]).toEqual(['', 0]);
  });

  test('each release in the hindsight reference is found exactly once', () => {
    expect(reference.map((known) => matching(known).length)).toEqual(Array(26).fill(1));
  });

  test('the only others are a grip button, and a release begun as a file ends', () => {
    const known = new Set(reference.flatMap(matching));
    const others = (name: string) =>
      inFile(name)
        .filter((release) => !known.has(release))
        .map(({ time }) => time);
    expect(others('blocks.json')).toEqual([expect.closeTo(61.09, 1)]);
    expect(others('tosses.json')).toEqual([expect.closeTo(80.4, 1)]);
  });

  test('the seven throws are within 15 % of the reference', () => {
    const thrown = reference.filter(({ velocity }) => Math.hypot(...velocity) > 1);
    expect(thrown.map((known) => matching(known)[0].kind)).toEqual(Array(7).fill('throw'));
    for (const known of thrown) expect(errorOf(matching(known)[0].velocity, known.velocity)).toBeLessThan(0.15);
  });

  test.each(['tracking-jump.json', 'hand-to-hand.json', 'controllers-and-hands.json'])(
    '%s has releases, and launches nothing',
    (name) => {
      expect(inFile(name).length).toBeGreaterThan(1);
      for (const { velocity } of inFile(name)) expect(Math.hypot(...velocity)).toBeLessThan(1);
    },
  );
});
