import type { InputFrame, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { expect, it } from 'vitest';
import type { Tab } from '../support/browser/index.js';
import { ENTER_VR } from '../support/browser/playground.js';
import { arrivingWithin, look, waitFor, withRescue } from './rescue-page.js';

interface Wearer {
  eyeHeight: number;
  source?: 'controller' | 'hand';
  /** The other hand is never tracked. */
  only?: 'left';
}

/** Enters VR as a person who plays through the emulated headset with one hand. */
async function wear(tab: Tab, { eyeHeight, source, only }: Wearer) {
  const player = createSimulatedPlayer({ eyeHeight, source, rate: 72, gravity: 0.8 * 9.81 });
  const hand = player[only ?? 'right'];
  const rest = hand.position;

  async function pass(seconds: number, extra?: Partial<InputFrame>): Promise<void> {
    const frames: InputFrame[] = [];
    player.run(seconds, (frame) => frames.push({ ...frame, ...(only && { right: undefined }), ...extra }));
    await tab.play(frames);
  }

  async function finish(): Promise<void> {
    while (hand.busy) await pass(0.25);
  }

  const signAt = (name: string): Promise<Vec3> =>
    tab.page.evaluate((label) => {
      const sign = window.playground.stage.scene.getObjectByName(label);
      if (!sign?.visible) throw new Error(`No sign says ${label}.`);
      return sign.getWorldPosition(sign.position.clone()).toArray();
    }, name);

  await tab.enterXR(ENTER_VR);
  await pass(1);
  return {
    hand,
    pass,
    finish,
    signAt,
    async choose(name: string) {
      await pass(1);
      // From below, so that it is the squeeze that chooses and not a fingertip on its way there.
      const [x, y, z] = await signAt(name);
      hand
        .moveTo([x, y - 0.05, z + 0.02])
        .close()
        .open()
        .moveTo(rest);
      await finish();
    },
    async catchNext() {
      const { to, due } = await waitFor(tab, arrivingWithin(0.9), () => pass(0.2));
      hand.moveTo(to, due).close().wait(0.3);
      await finish();
      return to;
    },
    async throwTo(haven: string) {
      hand
        .moveTo(rest, 0.3)
        .throwAt((await look(tab)).havens[haven], { flightTime: 1 })
        .wait(1.4);
      await finish();
    },
  };
}

/** Notes where each placed sound comes from, and which hand each vibration goes to. */
const eavesdrop = ({ page }: Tab) =>
  page.evaluateHandle(() => {
    const noticed = { sounds: [] as number[], pulses: [] as string[] };
    window.PannerNode = class extends PannerNode {
      constructor(audio: BaseAudioContext, options?: PannerOptions) {
        super(audio, options);
        noticed.sounds.push(this.positionX.value);
      }
    };
    for (const { handedness, gamepad } of window.harness.device?.activeSession?.inputSources ?? []) {
      Object.assign(gamepad?.hapticActuators[0] ?? {}, { pulse: async () => noticed.pulses.push(handedness) > 0 });
    }
    return noticed;
  });

it('plays to a score, to game over and again with controllers', () =>
  withRescue({}, async (tab) => {
    const wearer = await wear(tab, { eyeHeight: 1.7 });
    await wearer.choose('Play');
    const noticed = await eavesdrop(tab);
    await wearer.catchNext();
    expect(await look(tab)).toMatchObject({ menu: '', score: 10, wave: 0 });
    wearer.hand.moveTo([0.05, 1.55, -0.17]);
    await wearer.finish();
    await wearer.throwTo('net');
    expect(await look(tab)).toMatchObject({ score: 160, wave: 1 });
    await wearer.catchNext();
    await wearer.throwTo('cart');
    expect(await look(tab)).toMatchObject({ score: 320, lives: 3 });
    const { sounds, pulses } = await noticed.jsonValue();
    expect(Math.min(...sounds)).toBeLessThan(-0.7);
    expect(Math.max(...sounds)).toBeGreaterThan(0.7);
    expect(new Set(pulses)).toEqual(new Set(['right']));

    await wearer.catchNext();
    wearer.hand.throw([3, 2, 1]).wait(1.5);
    await wearer.finish();
    expect(await look(tab)).toMatchObject({ lives: 2, combo: 0 });
    await waitFor(tab, ({ menu }) => menu === 'over');
    expect(await look(tab)).toMatchObject({ lives: 0, best: (await look(tab)).score });
    await wearer.choose('Play again');
    expect(await look(tab)).toMatchObject({ menu: '', score: 0, lives: 3 });
  }));

it('makes a rescue with one bare left hand, seated', () =>
  withRescue({}, async (tab) => {
    const wearer = await wear(tab, { eyeHeight: 1.15, source: 'hand', only: 'left' });
    await wearer.choose('Play');
    const [x, y] = await wearer.catchNext();
    expect(x).toBeLessThan(0);
    expect(y).toBeLessThan(1.05);
    await wearer.throwTo('net');
    expect(await look(tab)).toMatchObject({ rescued: 1, lives: 3 });
  }));

it('pauses for the system menu or the Pause sign, and floats a held baby back at no cost', () =>
  withRescue({}, async (tab) => {
    const wearer = await wear(tab, { eyeHeight: 1.6 });
    await wearer.choose('Play');
    await wearer.catchNext();
    await wearer.pass(0.5, { paused: true });
    const { tots } = await look(tab);
    wearer.hand.open();
    await wearer.pass(3);
    expect(await look(tab)).toMatchObject({ menu: 'paused', tots });
    await wearer.choose('Resume');
    await wearer.catchNext();
    await wearer.throwTo('net');
    expect(await look(tab)).toMatchObject({ rescued: 1, combo: 1 });
    await wearer.choose('Pause');
    expect(await look(tab)).toMatchObject({ menu: 'paused', best: 110 });

    const [x, y, z] = await wearer.signAt('Resume');
    wearer.hand
      .moveTo([x, y, z + 0.4])
      .wait(0.5)
      .close()
      .open();
    await wearer.finish();
    expect(await look(tab), 'pointing and squeezing').toMatchObject({ menu: '', score: 110 });

    await wearer.pass(0.1, { paused: true });
    await wearer.pass(1);
    const tip = await tab.page.evaluate(() => {
      const { hands } = window.playground.stage;
      const bone = hands.meshOf(hands.player.right)?.getObjectByName('index-finger-tip');
      return bone?.getWorldPosition(bone.position.clone()).toArray() as Vec3;
    });
    const sign = await wearer.signAt('Restart');
    const [left, up, back] = sign.map((value, axis) => value - tip[axis] + wearer.hand.position[axis]);
    wearer.hand.moveTo([left, up, back + 0.15]).moveTo([left, up, back]);
    await wearer.finish();
    expect(await look(tab), 'touching').toMatchObject({ menu: 'confirm', score: 110 });
    await wearer.choose('Start again');
    expect(await look(tab)).toMatchObject({ menu: '', score: 0 });
  }));
