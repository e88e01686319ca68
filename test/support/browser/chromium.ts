import { type BrowserContext, chromium } from 'playwright-core';
import { findBrowser } from '../../../scripts/setup/browser.mjs';

/**
 * Headless, with software WebGL and no way to any other machine. `profile` is a folder for its caches, which spare
 * each page after the first most of its compiling; by default it is a temporary one.
 */
export async function launchChromium(profile = ''): Promise<BrowserContext> {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Error('No Chromium found. Run `npm test`, which installs one, or set CHROMIUM_PATH.');
  return chromium.launchPersistentContext(profile, {
    executablePath,
    // A signal should end this process as usual. The browser then ends by itself.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      // An emulated graphics card is far slower at these than the browser's own software is.
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
      '--disable-accelerated-2d-canvas',
      // A test's page lives for seconds, in which the best compilers cost more time than they save.
      '--js-flags=--no-turbofan --no-wasm-tier-up --no-wasm-dynamic-tiering',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--process-per-site',
    ],
  });
}
