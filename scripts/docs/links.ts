import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The files that a page links to and that do not exist. */
export function deadLinks(text: string, page: string): string[] {
  const prose = text.replace(/```[\s\S]*?```|`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\((?!\w+:)([^)#\s]+)/g)]
    .map(([, target]) => target)
    .filter((target) => !existsSync(join(dirname(page), target)));
}
