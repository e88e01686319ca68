import { type Settings, settingDefinitions } from 'handfeel';
import { type Control, when } from '../controls.js';
import { ARCS, GRAVITY, type Preferences } from './preferences.js';
import { presetOf, presets } from './presets.js';
import { settingControl } from './setting-control.js';
import type { Tuning } from './tuning.js';

type Name = keyof Settings;

/** By `leverage`. */
const PLACES = ['felt centre', 'object'];

/** Every setting's control, by topic. A setting that no topic names goes under `rest`, so none is ever missing. */
export function createSettingControls(tuning: Tuning, preferences: Preferences) {
  const unplaced = new Set(Object.keys(settingDefinitions) as Name[]);
  // A scene has one floor.
  unplaced.delete('floorHeight');
  // Each thing has its own, so the switch is one of the preferences.
  unplaced.delete('respawn');

  function setting(name: Name, label?: string): Control[] {
    unplaced.delete(name);
    const control = settingControl(tuning, name, label);
    return control ? [control] : [];
  }
  const settings = (...names: Name[]) => names.flatMap((name) => setting(name));
  const estimating =
    (...estimators: Settings['estimator'][]) =>
    () =>
      estimators.includes(tuning.own.estimator);
  const releasing = (rule: Settings['releaseRule']) => () => tuning.own.releaseRule === rule;

  const throwing: Control[] = [
    {
      type: 'choice',
      label: 'Preset',
      help: "handfeel's default, Charlie Deck's recipe, Matt Newport's recipe, or the naive throw.",
      choices: Object.keys(presets),
      get: () => presetOf(tuning.own),
      set: (name) => tuning.change(presets[name]),
    },
    {
      type: 'choice',
      label: 'Measured at',
      help: 'Whose velocity is thrown: that of the weight in the hand, or that of the object.',
      choices: PLACES,
      get: () => PLACES[tuning.own.leverage] ?? '',
      set: (place) => tuning.change({ leverage: PLACES.indexOf(place) }),
    },
    ...setting('estimator'),
    ...when(estimating('fit'), ...setting('lateForgiveness', 'Forgive late')),
    ...when(estimating('average', 'peak'), ...setting('estimatorWindow', 'Window')),
    ...when(estimating('regression'), ...setting('estimatorFrames', 'Frames')),
    ...when(estimating('ema'), ...setting('estimatorSmoothing', 'Smoothing')),
  ];
  const arcs: Control = {
    type: 'choice',
    label: 'Draw throws',
    help: 'Measured velocities, the one used, and where the other estimators would have sent the throw.',
    choices: ARCS,
    get: () => preferences.arcs,
    set: (choice) => preferences.change({ arcs: choice as Preferences['arcs'] }),
  };
  const release = [
    ...setting('releaseRule'),
    ...when(releasing('peak'), ...setting('grabPressure', 'Grab at'), ...setting('releaseFraction', 'Fall from peak')),
    ...when(
      releasing('hysteresis'),
      ...setting('hysteresisGrab', 'Grab at'),
      ...setting('hysteresisRelease', 'Let go at'),
    ),
    ...when(releasing('threshold'), ...setting('threshold')),
    ...setting('buttonTravel'),
    ...setting('grabWith'),
  ];
  const assist: Control[] = [
    ...settings('boost', 'weight', 'aimAssist', 'aimCone', 'catchAssist'),
    {
      type: 'number',
      label: 'Gravity',
      help: "As a share of Earth's. Less leaves more time for a catch.",
      ...GRAVITY,
      step: 0.05,
      unit: 'g',
      get: () => preferences.gravity,
      set: (gravity) => preferences.change({ gravity }),
    },
  ];
  const hold = [
    ...settings('reach', 'holdMode', 'twoHands', 'breakForce', 'occlusion', 'distanceGrab'),
    ...when(() => tuning.own.distanceGrab, ...setting('distanceReach')),
    ...setting('palm'),
    ...when(() => tuning.own.palm, ...setting('palmDelay')),
    ...settings('solidHands', 'haptics'),
  ];
  const respawn: Control[] = [
    {
      type: 'toggle',
      label: 'Respawn',
      help: 'Whether a thing on the floor or out of reach returns to its start.',
      visible: () => preferences.respawn !== undefined,
      get: () => preferences.respawn === true,
      set: (respawn) => preferences.change({ respawn }),
    },
    ...settings('respawnDelay', 'respawnDistance'),
  ];
  const rest = [...setting('inheritRigVelocity', 'Add own motion'), ...settings(...unplaced), ...respawn];
  return { throwing, arcs, release, assist, hold, rest };
}
