import { readFileSync, writeFileSync } from 'node:fs';

type Row = (string | number)[];

export const table = (head: string[], rows: Row[]): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** Prints a section. Given a page, also puts it between that page's `<!-- bench: NAME -->` and `<!-- end -->`. */
export function report(name: string, text: string, page?: string): void {
  console.log(`\n## ${name}\n\n${text}`);
  if (!page) return;
  const before = readFileSync(page, 'utf8');
  const place = new RegExp(`(<!-- bench: ${name} -->)[\\s\\S]*?(<!-- end -->)`);
  if (!place.test(before))
    throw new Error(`${page} has no place for "${name}". Add <!-- bench: ${name} --><!-- end -->.`);
  writeFileSync(
    page,
    before.replace(place, (_, start: string, end: string) => `${start}\n${text}\n${end}`),
  );
}
