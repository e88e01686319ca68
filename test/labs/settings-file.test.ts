import { readFileSync } from 'node:fs';
import { parseSettings } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { exportSettings, importSettings } from '../../playground/src/labs/settings/file-controls.js';
import { recordingOf, throwingFrames, visit } from './support.js';

/** Written by the playground of the first release. */
const released = (name: string): string => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const fileOf = (text: string): File => new File([text], 'chosen.json');

function tuned() {
  const visited = visit();
  visited.tuning.change({ boost: 1.25, centersOfMass: { 'pico-4': [0, 0.01, -0.03] } });
  visited.preferences.change({ gravity: 0.3, arcs: 'never' });
  return visited;
}

describe('a settings file', () => {
  it('takes all that Labs changes to another browser, and the library still reads it', async () => {
    const [from, to] = [tuned(), visit()];
    const text = await exportSettings(from).text();
    await importSettings(to, fileOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
    const reloaded = visit(to.items);
    expect(reloaded.hands.settings).toEqual(from.hands.settings);
    expect([reloaded.world.gravity, reloaded.preferences.arcs]).toEqual([from.world.gravity, 'never']);
    expect(parseSettings(text)).toEqual(from.hands.settings);
  });

  it("leaves another scene's respawn distance alone, unless the user chose one", async () => {
    const [from, to] = [visit(), visit()];
    to.hands.configure({ respawnDistance: 2 });
    to.tuning.sync();
    await importSettings(to, exportSettings(from));
    expect(to.hands.settings.respawnDistance).toBe(2);
    from.tuning.change({ respawnDistance: 5 });
    await importSettings(to, exportSettings(from));
    expect(to.hands.settings.respawnDistance).toBe(5);
  });

  it('carries a gravity that was never changed', async () => {
    const to = tuned();
    await importSettings(to, exportSettings(visit()));
    expect(to.preferences.gravity).toBe(0.5);
  });

  it.each([
    ['an empty object', '{}'],
    ['nothing', ''],
    ['null', 'null'],
    ['a list', '[1]'],
    ['a package', '{"name":"game","version":"1.0.0"}'],
    ['a recording', recordingOf(throwingFrames([[0, 2, -3]]), { settings: { boost: 2 } })],
    ['a picture', '\u0089PNG\r\n'],
    ['too much', `{"boost":2}${' '.repeat(1e6)}`],
  ])('is not %s', async (_, text) => {
    const to = tuned();
    const before = [to.hands.settings, new Map(to.items)];
    expect(await importSettings(to, fileOf(text))).toMatch(/^chosen\.json: this is not a settings file.{0,80}$/);
    expect([to.hands.settings, to.items]).toEqual(before);
  });

  it.each([
    ['{"boost":2,', /line 1: this is not valid JSON/],
    ['{"format":"handfeel-settings","version":2}', /newer/],
    [
      '{"format":"handfeel-settings","version":1,"settings":{"boost":2},"labs":{"gravity":9}}',
      /"labs.gravity" must be/,
    ],
  ])('that is damaged says where, and changes nothing: %s', async (text, message) => {
    const to = tuned();
    expect(await importSettings(to, fileOf(text))).toMatch(message);
    expect([to.hands.settings.boost, to.preferences.gravity]).toEqual([1.25, 0.3]);
  });
});

describe('what the first release stored', () => {
  it('is imported whole, and leaves gravity alone', async () => {
    const to = visit();
    to.preferences.change({ gravity: 0.3 });
    expect(await importSettings(to, fileOf(released('settings.json')))).toContain('names no gravity');
    expect(to.hands.settings).toMatchObject({ ...JSON.parse(released('settings.json')).settings, boost: 1.4 });
    expect(to.preferences.gravity).toBe(0.3);
  });

  it('is still in force on the next visit', () => {
    const { hands, preferences, messages } = visit(new Map(Object.entries(JSON.parse(released('storage.json')))));
    expect([hands.settings.boost, preferences.arcs, messages]).toEqual([1.4, 'always', []]);
  });
});
