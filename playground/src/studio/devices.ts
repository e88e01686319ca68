import { type ControllerModel, listControllers } from 'handfeel';
import { readRecording } from 'handfeel/recording';
import { chooseFile } from '../common/files.js';
import { messageOf } from '../common/message-of.js';
import { element } from '../stage/element.js';
import type { Stage } from '../stage/scene.js';
import { button, choice } from './fields.js';
import { createLeapDevice } from './leap.js';
import { createPuppet, type Strings } from './puppet.js';
import { loopInPlace, simulatedRecording } from './recording.js';
import type { Sliders } from './sliders.js';

const CONTROLLERS: Record<string, ControllerModel | undefined> = Object.fromEntries(
  listControllers().map((model) => [model.name ?? model.profiles[0], model]),
);
const [TRACKED, RECORDING, LEAP, OWN] = ['Tracked hands', 'A recording', 'Leap Motion', 'Your headset or mouse'];
/** The whole file is held in memory. */
const MOST_BYTES = 50e6;

export interface Devices {
  rows: HTMLElement[];
  /** Gives the hands to the headset if one is worn, and otherwise to the chosen device. */
  resume(): void;
}

/** The choice of what moves the hands. `sliders` are shown for the devices that they work. */
export function createDevices(stage: Stage, strings: Strings, sliders: Sliders, tidy: () => void): Devices {
  const { hands, renderer } = stage;
  const puppet = createPuppet(strings);
  const leap = createLeapDevice();
  const playing = element('p', { role: 'status' }, 'Playing simulated hands.');
  const fileRows = element(
    'div',
    {},
    button('Choose a file', () => chooseFile(open)),
    playing,
  );
  let recording = loopInPlace(simulatedRecording());
  let [chosen] = Object.keys(CONTROLLERS);

  function use(device: string): void {
    const others = { [RECORDING]: recording, [LEAP]: leap.source, [OWN]: undefined };
    const input = device in others ? others[device] : puppet;
    // A change of input lets go of what is held, which would otherwise fall.
    if (input !== hands.input || !puppet.profile !== !CONTROLLERS[device]) tidy();
    puppet.profile = CONTROLLERS[device]?.profiles[0];
    if (device !== LEAP) leap.disconnect();
    hands.input = input;
    sliders.rows.hidden = device in others;
    sliders.limitTo(CONTROLLERS[device]);
    fileRows.hidden = device !== RECORDING;
    leap.rows.hidden = device !== LEAP;
    field.show(device);
  }

  async function open(file: File): Promise<void> {
    try {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is over ${MOST_BYTES / 1e6} MB. Replay it in Labs.`);
      const { frames } = await readRecording(file);
      if (!frames.some(({ left, right }) => left || right)) throw new Error(`${file.name} has no hands in it.`);
      recording = loopInPlace(frames);
      playing.textContent = `Playing ${file.name}, with the hands held in place.`;
      if (!fileRows.hidden) use(RECORDING);
    } catch (error) {
      playing.textContent = messageOf(error);
    }
  }

  const field = choice('Device', [...Object.keys(CONTROLLERS), TRACKED, RECORDING, LEAP, OWN], (device) => {
    chosen = device;
    // A replay in Labs has the hands until it is left.
    if (stage.driven) stage.notify('That device takes over when you leave the replay in Labs.');
    else use(device);
  });
  renderer.xr.addEventListener('sessionstart', () => stage.driven || use(OWN));
  renderer.xr.addEventListener('sessionend', () => stage.driven || use(chosen));
  use(chosen);
  return {
    rows: [field.row, sliders.rows, fileRows, leap.rows],
    resume: () => use(renderer.xr.isPresenting ? OWN : chosen),
  };
}
