import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { DefaultTheme } from 'vitepress';
import { readContents } from '../docs/contents.js';

export const checkout = fileURLToPath(new URL('../../', import.meta.url));

/** What the manual is made of, at the top of the checkout. */
export const SOURCES = ['README.md', 'CONTRIBUTING.md', 'THIRD-PARTY-NOTICES.md', 'docs'];

/** A Markdown file's path on the site, from its path in the checkout. */
export const pageOf = (file: string): string =>
  file
    .replace(/^docs\//, '')
    .replace('README.md', 'index.md')
    .toLowerCase();

const referenceItems = (): DefaultTheme.SidebarItem[] =>
  readdirSync(join(checkout, 'docs/api'))
    .filter((name) => name !== 'README.md')
    .map((name) => name.replace(/\.md$/, ''))
    .sort()
    .map((name) => ({ text: name.replace('.', '/'), link: `/api/${name}.html` }));

export function sidebar(): DefaultTheme.SidebarItem[] {
  return readContents(readFileSync(join(checkout, 'README.md'), 'utf8')).map(({ title, pages }) => ({
    text: title,
    items: pages.map(({ title, file }) => ({
      text: title,
      link: `/${pageOf(file)}`,
      ...(file === 'docs/api/README.md' && { collapsed: true, items: referenceItems() }),
    })),
  }));
}
