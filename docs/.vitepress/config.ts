import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitepress';
import { checkoutLinks, slugify } from '../../scripts/manual/links.js';
import { LIVE_EXAMPLES, liveExamples } from '../../scripts/manual/live-examples.js';
import { checkout, pageOf, SOURCES, sidebar } from '../../scripts/manual/pages.js';

const logo = `data:image/svg+xml;base64,${readFileSync(join(checkout, 'playground/src/icon.svg'), 'base64')}`;

export default defineConfig({
  title: 'handfeel',
  description: 'WebXR hands that grab, hold, throw and catch the way the player meant.',
  // Each page finds the site's root from its own address, so the built site can live under any path.
  base: './',
  // The README is the first page.
  srcDir: checkout,
  srcExclude: readdirSync(checkout).flatMap((name) => (SOURCES.includes(name) ? [] : [name, `${name}/**`])),
  rewrites: pageOf,
  cacheDir: join(checkout, 'node_modules/.vite/manual'),
  head: [['link', { rel: 'icon', href: logo }]],
  markdown: {
    anchor: { slugify },
    // Braces in the text are text, as on a code host.
    attrs: false,
    config: (markdown) => void markdown.use(checkoutLinks).use(liveExamples),
  },
  transformPageData({ relativePath, frontmatter }) {
    // A live example needs the width of the page's outline.
    if (relativePath.replace(/\.md$/, '') in LIVE_EXAMPLES) frontmatter.aside = false;
  },
  themeConfig: {
    logo,
    nav: [
      { text: 'API reference', link: '/api/', activeMatch: '^/api/' },
      // The target keeps the manual's router from taking this for one of its pages.
      { text: 'Playground', link: '/../', target: '_self' },
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: { provider: 'local' },
  },
  vite: {
    // The checkout's other pages are no part of the manual.
    optimizeDeps: { entries: [] },
    build: { license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 2000 },
  },
});
