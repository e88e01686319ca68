import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import type { MarkdownRenderer } from 'vitepress';
import { sourceAliases } from '../source-aliases.js';
import { checkout } from './pages.js';

/** Each quick start's folder in `examples`, which is also its page's name, and the file that it runs beside. */
export const LIVE_EXAMPLES: Record<string, string> = {
  three: 'main.ts',
  react: 'main.tsx',
  babylon: 'main.ts',
  aframe: 'index.html',
};

/** An example is a project of its own, as it is for the reader who copies it. */
export const exampleConfig = (name: string): InlineConfig => ({
  configFile: false,
  root: join(checkout, 'examples', name),
  cacheDir: join(checkout, 'node_modules/.vite', `example-${name}`),
  logLevel: 'warn',
  resolve: { alias: sourceAliases },
});

const figure = (address: string): string => `<figure>
<iframe src="${address}" title="This example, running" loading="lazy" allow="xr-spatial-tracking; fullscreen"></iframe>
<figcaption>This is the code, running. Press on the ball and flick upward, or
<a href="${address}" target="_blank">open it in its own tab</a>.</figcaption>
</figure>`;

/** Puts the running example beside the code block that quotes the whole of its main file. */
export function liveExamples(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('live-examples', ({ tokens, Token }) => {
    const html = (content: string) => Object.assign(new Token('html_block', '', 0), { content });
    for (const [name, file] of Object.entries(LIVE_EXAMPLES)) {
      const marker = tokens.findIndex(({ content }) => content.trim() === `<!-- from: examples/${name}/${file} -->`);
      if (marker < 0) continue;
      const opening = html(`<div class="live-example">${figure(`./examples/${name}/index.html`)}`);
      tokens.splice(marker, 2, opening, tokens[marker + 1], html('</div>\n'));
    }
  });
}
