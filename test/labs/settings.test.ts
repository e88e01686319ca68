import { type Settings, settingDefinitions, stringifySettings } from 'handfeel';
import { describe, expect, it } from 'vitest';
import {
  formatNumber,
  isShown,
  type NumberControl,
  setNumber,
  typeNumber,
} from '../../playground/src/labs/controls.js';
import { presetOf, presets } from '../../playground/src/labs/settings/presets.js';
import { visit } from './support.js';

describe('tuning', () => {
  it('survives a reload, and leaves what was not changed to each scene', () => {
    const { tuning, items } = visit();
    tuning.change({ estimator: 'ema', centersOfMass: { 'pico-4': [0, 0.01, -0.03] } });
    expect(visit(items, { aimAssist: 0.7 }).hands.settings).toMatchObject({
      estimator: 'ema',
      centersOfMass: { 'pico-4': [0, 0.01, -0.03] },
      aimAssist: 0.7,
    });
  });

  it('loses nothing that another tab has saved meanwhile', () => {
    const stale = visit();
    const other = visit(stale.items);
    other.tuning.change({ boost: 2 });
    other.preferences.change({ gravity: 2 });
    stale.tuning.change({ weight: 0.5 });
    stale.preferences.change({ arcs: 'never' });
    const { hands, preferences } = visit(stale.items);
    expect(hands.settings).toMatchObject({ boost: 2, weight: 0.5 });
    expect(preferences).toMatchObject({ gravity: 2, arcs: 'never' });
  });

  it('keeps the calibrations that a reset or an imported file does not name', () => {
    const { tuning, items } = visit();
    tuning.change({ boost: 2, centersOfMass: { 'pico-4': [0, 0, 0.01], 'htc-vive': [0, 0, 0.02] } });
    tuning.replace({ centersOfMass: { 'htc-vive': [0, 0, 0.03] } });
    tuning.replace({});
    expect(visit(items).hands.settings).toMatchObject({
      boost: 1,
      centersOfMass: { 'pico-4': [0, 0, 0.01], 'htc-vive': [0, 0, 0.03] },
    });
  });

  it('neither saves nor shows what a trial or a replay imposes', () => {
    const { tuning, hands, items } = visit();
    tuning.impose({ boost: 2 });
    tuning.change({ weight: 0.5 });
    expect([hands.settings.boost, tuning.own.boost, visit(items).hands.settings.boost]).toEqual([2, 1, 1]);
    tuning.impose();
    expect(hands.settings).toMatchObject({ boost: 1, weight: 0.5 });
  });

  it("follows a scene that changes its own settings, with the user's on top", () => {
    const { tuning, hands } = visit();
    tuning.change({ boost: 2 });
    hands.configure({ boost: 1.5, reach: 0.3 });
    tuning.sync();
    expect(hands.settings).toMatchObject({ boost: 2, reach: 0.3 });
    tuning.replace({});
    expect(hands.settings).toMatchObject({ boost: 1.5, reach: 0.3 });
  });

  it.each([
    ['cut off', stringifySettings({ boost: 2 }).slice(0, -9), /not valid JSON\. /],
    ['out of range', '{"format":"handfeel-settings","version":1,"settings":{"boost":99}}', /"boost" must be/],
    ['newer', '{"format":"handfeel-settings","version":2,"settings":{"boost":2}}', /newer/],
  ])('keeps a saved value that is %s aside, and plays on', (_, text, cause) => {
    const { tuning, hands, items, messages } = visit(new Map([['handfeel.settings', text]]));
    expect(hands.settings.boost).toBe(1);
    tuning.change({ boost: 3 });
    expect(items.get('handfeel.settings.kept-1')).toBe(text);
    expect(messages).toEqual([expect.stringMatching(cause)]);
  });
});

describe('gravity', () => {
  it("is the scene's until changed, then survives a reload", () => {
    const { preferences, items } = visit();
    expect(preferences.gravity).toBe(0.5);
    preferences.change({ gravity: 2 });
    preferences.impose({ gravity: 0.1 });
    expect(visit(items).world.gravity.y).toBe(-2 * 9.81);
  });

  it('is never taken from a saved value that is out of range', () => {
    const { world, messages } = visit(new Map([['handfeel.labs', '{"version":1,"value":{"gravity":-4}}']]));
    expect(world.gravity.y).toBe(-9.81 / 2);
    expect(messages).toEqual([expect.stringContaining('damaged')]);
  });
});

describe('presets', () => {
  it('each give the same recipe whichever came before, and leave assistance alone', () => {
    const { tuning, hands } = visit(undefined, { aimAssist: 0.5 });
    const start = hands.settings;
    expect(presetOf(start)).toBe('handfeel');
    for (const name of ['Naive', 'Deck', 'Newport', 'handfeel']) {
      tuning.change(presets[name]);
      expect(presetOf(hands.settings)).toBe(name);
    }
    expect(hands.settings).toEqual(start);
    tuning.change({ releaseFraction: 0.3 });
    expect(presetOf(hands.settings)).toBe('');
  });
});

describe('the controls', () => {
  it('reach every setting that is not calibrated or a fact of the scene, over its whole range', () => {
    const { controls, hands } = visit();
    const seen = new Map(Object.keys(settingDefinitions).map((name) => [name, new Set<unknown>()]));
    const look = () => {
      for (const [name, value] of Object.entries(hands.settings)) seen.get(name)?.add(value);
    };
    for (const control of controls) {
      const { type } = control;
      const values = type === 'number' ? [-1e9, 1e9] : type === 'choice' ? control.choices : [false, true];
      for (const value of values) {
        if (type === 'number') setNumber(control, value as number);
        else (control as { set(value: unknown): void }).set(value);
        look();
      }
    }
    for (const [name, setting] of Object.entries(settingDefinitions)) {
      if (setting.type === 'offsets' || name === 'floorHeight' || name === 'respawn') continue;
      const { type } = setting;
      const wanted =
        type === 'number' ? [setting.min, setting.max] : type === 'choice' ? setting.choices : [false, true];
      expect([...(seen.get(name) ?? [])], name).toEqual(expect.arrayContaining([...wanted]));
    }
  });

  it('keep a typed value as it is, show it in full, and slide in steps', () => {
    const { controls, hands } = visit(undefined, { respawnDelay: 0.4 });
    const [boost, delay, frames] = ['Boost', 'Respawn delay', 'Frames'].map(
      (label) => controls.find((control) => control.label === label) as NumberControl,
    );
    const shown = (control: NumberControl) => formatNumber(control, control.get());
    typeNumber(boost, 1.25);
    typeNumber(frames, 4.4);
    expect([hands.settings.boost, shown(boost), shown(delay), shown(frames)]).toEqual([1.25, '1.25', '0.4', '4']);
    setNumber(boost, 1.987);
    expect(shown(boost)).toBe('2.0');
  });

  it('show only the parameters of the estimator in use', () => {
    const { controls, tuning } = visit();
    const parameters = (estimator: Settings['estimator']) => {
      tuning.change({ estimator });
      return controls
        .filter((each) => ['Window', 'Frames', 'Smoothing'].includes(each.label) && isShown(each))
        .map(({ label }) => label);
    };
    expect((['fit', 'average', 'regression', 'ema'] as const).map(parameters)).toEqual([
      [],
      ['Window'],
      ['Frames'],
      ['Smoothing'],
    ]);
  });
});
