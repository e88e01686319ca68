import { fileURLToPath } from 'node:url';
import type { InputFrame } from 'handfeel';
import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { fingerOf, mouseOf, type Point, type Pointer } from './gestures.js';
import type {} from './in-page.js';
import { openPage } from './open-page.js';

export type { Point };

export interface TabOptions {
  /** Resolved against the served folder, such as `?scene=range`. */
  path?: string;
  /** Whether an emulated Quest 3 is plugged in. Default true. */
  headset?: boolean;
  /** Whether `pointer` is a finger on a touch screen. */
  touch?: boolean;
  viewport?: { width: number; height: number };
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>;
}

/** A page whose animation frames, `performance.now`, `Date.now` and event times stand still until told to move. */
export interface Tab {
  page: Page;
  pointer: Pointer;
  /** Console errors, uncaught errors and requests that tried to leave the server. */
  problems: string[];
  /** Lets time pass, in frames of 1 / `rate`. */
  run(seconds: number, rate?: number): Promise<void>;
  /** Runs frames until a condition holds in the page. For loading: how many frames pass depends on the machine. */
  until(condition: string | (() => unknown)): Promise<void>;
  /** The same with time standing still, for what needs no frames. A test then runs the same frames on any machine. */
  waitFor(condition: () => unknown): Promise<void>;
  /** Clicks the button and waits for the session's frames to flow. */
  enterXR(button: string): Promise<void>;
  /** Shows each frame through the headset's controllers or hands, at its own time. */
  play(frames: InputFrame[]): Promise<void>;
  /** Moves the pointer at a steady speed. */
  drag(from: Point, to: Point, seconds: number): Promise<void>;
  /** Presses, holds still for a moment, drags and lets go while moving. */
  fling(from: Point, to: Point, seconds: number): Promise<void>;
  /** Draws one frame and returns it as a PNG; in a session, as the headset sees it. */
  screenshot(path?: string): Promise<Buffer>;
}

/** Milliseconds to wait for anything, which only a very busy machine needs. */
const PATIENCE = 180_000;

let inPageScript: Promise<string> | undefined;

async function bundleInPageScript(): Promise<string> {
  const entry = fileURLToPath(new URL('in-page.ts', import.meta.url));
  const lib = { entry, name: 'inPage', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, minify: false, lib } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

function createTab(page: Page, pointer: Pointer, problems: string[]): Tab {
  async function poll(condition: string | (() => unknown), withFrames: boolean): Promise<void> {
    const deadline = Date.now() + PATIENCE;
    // Only the truth comes back, since copying a whole scene out of the page takes many seconds.
    while (!(await page.evaluate(`Promise.resolve((${condition})()).then(Boolean)`))) {
      if (problems.length > 0 || Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
      if (withFrames) await tab.run(0);
      await page.waitForTimeout(30);
    }
  }

  const tab: Tab = {
    page,
    pointer,
    problems,
    run: (seconds, rate = 60) =>
      page.evaluate(
        async ([frames, step]) => {
          for (let i = 0; i < frames; i++) await window.harness.step(step);
        },
        [Math.max(1, Math.round(seconds * rate)), 1 / rate],
      ),
    until: (condition) => poll(condition, true),
    waitFor: (condition) => poll(condition, false),
    async enterXR(button) {
      await page.click(button);
      await tab.until(() => window.harness.device?.activeSession?.renderState.baseLayer);
      await tab.run(0.1);
    },
    play: (frames) => page.evaluate((json) => window.harness.play(JSON.parse(json)), JSON.stringify(frames)),
    async drag([x0, y0], [x1, y1], seconds) {
      const steps = Math.max(1, Math.round(seconds * 60));
      for (let i = 1; i <= steps; i++) {
        await tab.run(0, steps / seconds);
        await pointer.move([x0 + ((x1 - x0) * i) / steps, y0 + ((y1 - y0) * i) / steps]);
      }
    },
    async fling(from, to, seconds) {
      await pointer.down(from);
      await tab.run(0.25);
      await tab.drag(from, to, seconds);
      await pointer.up();
      await tab.run(0.2);
    },
    async screenshot(path) {
      await page.evaluate(() => window.harness.step(1 / 60, true));
      return page.screenshot({ path });
    },
  };
  return tab;
}

/**
 * Opens `where`, a folder of the checkout or the address of a server that the test runs, and closes the page
 * afterwards. Fails if any of the tab's `problems` are left.
 */
export async function withTab<Result>(
  where: string,
  { path = '', headset = true, touch = false, viewport = { width: 640, height: 400 }, prepare }: TabOptions,
  use: (tab: Tab) => Promise<Result>,
): Promise<Result> {
  inPageScript ??= bundleInPageScript();
  const script = await inPageScript;
  const { page, url, close } = await openPage(where);
  const problems: string[] = [];
  try {
    const address = new URL(path, url);
    page.setDefaultTimeout(PATIENCE);
    await page.setViewportSize(viewport);
    const pointer = touch ? await fingerOf(page) : mouseOf(page);
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.stack ?? error.message));
    // The browser can reach no other machine. Intercepting requests here would turn its caches off.
    page.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol !== 'data:' && origin !== address.origin)
        problems.push(`A request left the server: ${request.url()}`);
    });
    // tsx wraps named functions in a helper that does not travel with them into the page.
    await page.addInitScript(`window.__name = (f) => f;\n${script}\n${headset ? 'harness.installHeadset();' : ''}`);
    await prepare?.(page);
    await page.goto(address.href);
    const result = await use(createTab(page, pointer, problems));
    if (problems.length > 0) throw new Error('The page had problems.');
    return result;
  } catch (error) {
    if (problems.length === 0) throw error;
    throw new Error([String(error), ...new Set(problems)].join('\n'), { cause: error });
  } finally {
    await close();
  }
}
