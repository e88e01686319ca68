import { readFileSync } from 'node:fs';
import { createInteraction, parseSettings } from 'handfeel';
import { expect, test } from 'vitest';
import { errorOf, read, releasesIn } from './session.js';

// These files were written by handfeel 0.1.0 from its simulated player. People keep such files, so never make them anew.
const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a version 1 recording opens, with every field, and its throw is found', async () => {
  const text = fixture('version-1.jsonl');
  const { frames, settings, notes, warnings } = await read(text);
  const [header, ...lines] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line, (_, value) => (value === 'NaN' ? Number.NaN : value)));
  expect({ frames, settings, notes, warnings }).toEqual({
    frames: lines,
    settings: header.settings,
    notes: header.notes,
    warnings: [],
  });
  const releases = releasesIn(frames);
  expect(releases).toMatchObject([{ hand: 'right', kind: 'throw' }]);
  expect(errorOf(releases[0].velocity, [0, 3, -4])).toBeLessThan(0.1);
});

test('a version 1 settings file opens, with every setting', () => {
  const text = fixture('version-1.settings.json');
  expect(createInteraction({ settings: parseSettings(text) }).settings).toMatchObject(JSON.parse(text).settings);
});
