import type { Vec3 } from 'handfeel';
import { expect } from 'vitest';
import type { EscapeScene } from '../../../playground/src/escape/index.js';
import type { Step } from '../../../playground/src/escape/rules/puzzle.js';
import type { Tab } from '../../support/browser/index.js';

/** How each step is done with one kind of input. */
export type Solution = Record<Exclude<Step, 'free'>, () => Promise<void>>;

export const stateOf = ({ page }: Tab) => page.evaluate(() => (window.playground.scene as EscapeScene).puzzle.state);

/** A point of the first thing with this name, in world space. */
export const pointOn = ({ page }: Tab, name: string, local: Vec3 = [0, 0, 0]): Promise<Vec3> =>
  page.evaluate(
    ([wanted, point]) => {
      const thing = window.playground.stage.scene.getObjectByName(wanted);
      if (!thing) throw new Error(`Nothing is called ${wanted}.`);
      return thing.localToWorld(thing.position.clone().fromArray(point)).toArray();
    },
    [name, local] as const,
  );

export const shifted = (point: Vec3, by: Vec3): Vec3 => point.map((value, axis) => value + by[axis]) as Vec3;

/** Plays from the current step up to `last`. Each has to lead to the next, and `onArrival` is called before each. */
export async function playUntil(
  tab: Tab,
  solution: Solution,
  last: Step,
  onArrival?: (step: Step) => Promise<unknown>,
): Promise<void> {
  for (;;) {
    // Long enough to be carried to the next station.
    await tab.run(2.4, 15);
    const { step } = await stateOf(tab);
    await onArrival?.(step);
    if (step === last || step === 'free') return;
    await solution[step]();
    expect((await stateOf(tab)).step, `after working the ${step}`).not.toBe(step);
  }
}
