import type { Quat, Vec3 } from 'handfeel';
import type { SimulatedHand, SimulatedPlayerOptions } from 'handfeel/testing';
import { Euler, Quaternion, Vector3 } from 'three';
import { expect } from 'vitest';
import { QUIVER, TARGET } from '../../../playground/src/escape/layout.js';
import type { Tab } from '../../support/browser/index.js';
import { handsOn } from '../../support/browser/playing.js';
import { pointOn, type Solution, shifted, stateOf } from './look.js';

/** Metres from the shoulders' middle to the furthest grip of someone who does not lean. */
const ARM = 0.7;

/** A hand that points ahead, twisted clockwise by this angle. */
const twisted = (angle: number): Quat => new Quaternion().setFromEuler(new Euler(0.8, 0, -angle, 'ZYX')).toArray();

/** The room as it is played in the emulated headset, by someone whose head never moves. */
export async function inHeadset(tab: Tab, options: SimulatedPlayerOptions) {
  const { player, perform } = await handsOn(tab, { rate: 45, ...options });
  const { left, right } = player;
  const shoulders = new Vector3(...player.head.position).add({ x: 0, y: -0.2, z: 0 });
  const lap = shifted(shoulders.toArray(), [0.2, -0.2, -0.2]);
  for (const hand of [left, right]) hand.turnTo(twisted(0));
  await perform();

  async function inTracking(point: Vec3): Promise<Vec3> {
    const rig = await tab.page.evaluate(() => window.playground.stage.rig.position.toArray());
    return new Vector3(...point).sub(new Vector3(...rig)).toArray();
  }

  /** A point of a thing in tracking space, which has to be within reach. */
  async function reach(thing: string | Vec3, local?: Vec3): Promise<Vec3> {
    const point = await inTracking(typeof thing === 'string' ? await pointOn(tab, thing, local) : thing);
    expect(shoulders.distanceTo(new Vector3(...point)), `the way to ${thing}`).toBeLessThan(ARM);
    return point;
  }

  const take = (hand: SimulatedHand, at: Vec3) => hand.moveTo(at, 0.3).close().wait(0.15);

  async function carry(from: Vec3, to: Vec3): Promise<void> {
    take(right, from).moveTo(to, 0.4).wait(0.15).open().wait(0.2);
    await perform();
  }

  async function twist(at: Vec3, angle: number): Promise<void> {
    take(right.turnTo(twisted(-angle / 2), 0.1), at).turnTo(twisted(angle / 2));
    right.wait(0.15).open().wait(0.8).turnTo(twisted(0), 0.1);
    await perform();
  }

  async function poke(name: string): Promise<void> {
    const [over, under] = [await reach(name, [0, 0, 0.07]), await reach(name, [0, 0, -0.012])];
    const tip = await tab.page.evaluate(() => {
      const { hands } = window.playground.stage;
      const bone = hands.meshOf(hands.player.right)?.getObjectByName('index-finger-tip');
      return bone?.getWorldPosition(bone.position.clone()).toArray() as Vec3;
    });
    const grip = new Vector3(...right.position).sub(new Vector3(...(await inTracking(tip)))).toArray();
    right.moveTo(shifted(over, grip), 0.3).moveTo(shifted(under, grip), 0.2).moveTo(shifted(over, grip), 0.2).wait(0.3);
    await perform();
  }

  const solution: Solution = {
    async lever() {
      const knob = await reach('Lever');
      take(right, knob).moveTo(shifted(knob, [0, -0.15, 0.06]), 0.2);
      right
        .moveTo(shifted(knob, [0, -0.3, 0]), 0.2)
        .open()
        .moveTo(lap, 0.3);
      await perform();
    },
    async model() {
      const ship = await reach('Ship');
      take(left, shifted(ship, [-0.05, -0.02, 0]))
        .moveTo(shifted(ship, [-0.12, -0.02, 0]), 0.3)
        .wait(0.2)
        .open();
      take(right, shifted(ship, [0.05, -0.02, 0]))
        .moveTo(shifted(ship, [0.12, -0.02, 0]), 0.3)
        .wait(0.2)
        .open();
      right.moveTo(lap, 0.3).wait(0.3);
      left.moveTo(shifted(lap, [-0.4, 0, 0]), 0.3);
      await perform();
    },
    async keypad() {
      for (const digit of (await stateOf(tab)).secrets.code) await poke(`Key ${digit}`);
    },
    async dial() {
      let shown = 0;
      for (const number of (await stateOf(tab)).secrets.combination) {
        await twist(await reach('Dial', [0, 0, 0.05]), ((number - shown) * Math.PI) / 4);
        shown = number;
      }
    },
    async drawer() {
      const knob = await reach('Drawer', [0, 0, 0.03]);
      await carry(knob, shifted(knob, [0, 0, 0.19]));
    },
    holster: async () => carry(await reach('Key'), await reach('Holster')),
    async lock() {
      await carry(await reach('Key'), await reach('Lock', [0, 0, 0.08]));
      await twist(await reach('Key'), 1.6);
    },
    async door() {
      const handle = await reach('Door', [0.6, 1.2, 0.05]);
      await carry(handle, await reach('Door', [0.58, 1.2, -0.12]));
    },
    async bow() {
      // From the left shoulder's side, so that the stand's own aim is no help.
      const bow = shifted(await reach('Bow'), [-0.12, 0.05, 0]);
      take(left, await reach('Bow')).moveTo(bow, 0.3);
      for (let shots = 0; shots < 4 && (await stateOf(tab)).step === 'bow'; shots++) {
        await perform();
        await carry(await reach(QUIVER), await reach('Bowstring'));
        const back = new Vector3(...bow).sub(new Vector3(...(await inTracking(TARGET)))).setLength(0.43);
        await carry(await reach('Bowstring'), shifted(bow, back.toArray()));
        right.wait(0.6);
        await perform();
      }
      left.open();
      await perform();
    },
    async ladder() {
      const [x, , z] = await inTracking(await pointOn(tab, 'Ladder'));
      const high = shoulders.y + 0.35;
      for (let pulls = 0; pulls < 6 && (await stateOf(tab)).step === 'ladder'; pulls++) {
        const [hand, other, side] = pulls % 2 ? [left, right, -0.2] : [right, left, 0.2];
        take(hand, [x + side, high, z]).call(() => other.open());
        hand.moveTo([x + side, high - 0.55, z], 0.4);
        await perform();
      }
      for (const hand of [left, right]) hand.open();
      await perform();
    },
  };
  return { solution, player, perform, poke, carry, reach };
}
