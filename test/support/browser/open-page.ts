import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

export interface OpenPage {
  /** Still blank, and with nothing stored. */
  page: Page;
  /** The address of what was asked for. */
  url: string;
  close(): Promise<void>;
}

const isAddress = (where: string): boolean => /^https?:/.test(where);

/** A folder's address on the server that a test run shares. */
export const addressOf = (folder: string): string => `${process.env.HANDFEEL_SITE}${folder}/`;

// Tests in one process run one after another, so they can share a browser. It ends when the process does.
let shared: Promise<BrowserContext> | undefined;

async function launchShared(scratch: string): Promise<BrowserContext> {
  const browser = await launchChromium(mkdtempSync(join(scratch, 'profile-')));
  // While this page stays open, the site's process lives on with all that it has compiled, and later pages join it.
  await browser.pages()[0].goto(addressOf('playground'));
  return browser;
}

async function openInSharedBrowser(url: string, scratch: string): Promise<OpenPage> {
  shared ??= launchShared(scratch);
  const page = await (await shared).newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', {
    origin: new URL(url).origin,
    storageTypes: 'local_storage,indexeddb,cookies',
  });
  return { page, url, close: () => page.close() };
}

async function openAlone(where: string): Promise<OpenPage> {
  const browser = await launchChromium();
  const site = isAddress(where) ? undefined : await serve(where);
  async function close(): Promise<void> {
    await browser.close();
    await site?.close();
  }
  return { page: await browser.newPage(), url: site?.url ?? where, close };
}

/** A test uses the pages and the browser that its run shares. A script gets a server and a browser of its own. */
export function openPage(where: string): Promise<OpenPage> {
  const scratch = process.env.HANDFEEL_SCRATCH;
  return scratch ? openInSharedBrowser(isAddress(where) ? where : addressOf(where), scratch) : openAlone(where);
}
