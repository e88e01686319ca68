import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { normalizePath } from 'vite';
import type { MarkdownRenderer } from 'vitepress';
import { checkout, pageOf } from './pages.js';

type Token = ReturnType<MarkdownRenderer['parse']>[number];

/** A heading's anchor as code hosts make it, so that one link serves there and on the site. */
export const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function adaptLink(open: Token, close: Token, folder: string): void {
  const [, path, hash] = open.attrGet('href')?.match(/^(?!\w+:)([^#]+)(.*)/) ?? [];
  if (!path) return;
  const target = resolve(folder, decodeURI(path));
  if (path.endsWith('.md')) {
    open.attrSet('href', `/${pageOf(normalizePath(relative(checkout, target)))}${hash}`);
  } else if (statSync(target).isFile()) {
    open.attrSet('href', `data:application/octet-stream;base64,${readFileSync(target, 'base64')}`);
    open.attrSet('download', basename(target));
  } else {
    open.attrs = null;
    open.tag = close.tag = 'span';
  }
}

/**
 * The pages link to paths in the checkout. On the site, a link to Markdown leads to its page, one to any other file
 * downloads it, and one to a folder, which a static host cannot list, is plain text.
 */
export function checkoutLinks(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('checkout-links', ({ tokens, env }) => {
    const inline = tokens.flatMap(({ children }) => children ?? []);
    const closings = inline.filter(({ type }) => type === 'link_close');
    for (const [i, open] of inline.filter(({ type }) => type === 'link_open').entries()) {
      adaptLink(open, closings[i], dirname(env.realPath ?? env.path));
    }
  });
}
