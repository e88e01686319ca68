import type { RescueScene } from '../../playground/src/rescue/index.js';
import type { Tab, TabOptions } from '../support/browser/index.js';
import { withScene } from '../support/browser/playground.js';

export const BEST_KEY = 'handfeel.rescue.best';

/** Opens Rooftop Rescue. The tab fails the test on any console error, or any request that leaves the server. */
export const withRescue = <Result>(options: TabOptions, use: (tab: Tab) => Promise<Result>): Promise<Result> =>
  withScene('rescue', { viewport: { width: 640, height: 400 }, ...options }, use);

/** What a player can see of the game. */
export const look = ({ page }: Tab) =>
  page.evaluate((key) => {
    const { game, tots, places } = (window.playground.scene as RescueScene).field;
    const find = (name: string) => document.querySelector(`[data-testid=${name}]`) as HTMLElement;
    return {
      ...game.state,
      shownScore: find('score').textContent,
      menu: find('menu').dataset.name,
      banner: find('banner').textContent,
      best: JSON.parse(localStorage.getItem(key) ?? '{}').value as number | undefined,
      havens: Object.fromEntries(places.map(({ name, position }) => [name, position.toArray()])),
      tots: tots.map(({ phase, position, flight, age }) => ({
        phase,
        position: position.toArray(),
        to: flight.to,
        due: flight.seconds - age,
      })),
    };
  }, BEST_KEY);

export type Sight = Awaited<ReturnType<typeof look>>;

/** Lets game time pass by `pass` until `see` finds something. */
export async function waitFor<Found>(
  tab: Tab,
  see: (sight: Sight) => Found | undefined | false,
  pass = () => tab.run(0.2, 20),
): Promise<Found> {
  for (let tries = 0; tries < 200; tries++) {
    const found = see(await look(tab));
    if (found) return found;
    await pass();
  }
  throw new Error(`The game never came to ${see}`);
}

export const arrivingWithin = (seconds: number) => (sight: Sight) =>
  sight.tots.find(({ phase, due }) => phase === 'gliding' && due < seconds);
