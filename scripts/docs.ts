import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { unlistedPages } from './docs/contents.js';
import { deadLinks } from './docs/links.js';
import { referencePages } from './docs/reference.js';
import { settingsPage } from './docs/settings-page.js';
import { fillSnippets } from './docs/snippets.js';

// Writes the generated parts of the manual, or with --check fails where they are out of date.
const checking = process.argv.includes('--check');
const read = (page: string): string | undefined => (existsSync(page) ? readFileSync(page, 'utf8') : undefined);
const pagesIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? [`${folder}/${name}`] : []));

const wanted = new Map<string, string | undefined>();
for (const page of ['README.md', 'CONTRIBUTING.md', ...pagesIn('docs')]) {
  wanted.set(page, fillSnippets(read(page) ?? '', page));
}
wanted.set('docs/settings.md', settingsPage());
if (checking || process.argv.includes('--reference')) {
  mkdirSync('docs/api', { recursive: true });
  for (const page of pagesIn('docs/api')) wanted.set(page, undefined);
  for (const [name, text] of await referencePages()) wanted.set(`docs/api/${name}`, text);
}

const faults: string[] = [];
for (const [page, text] of wanted) {
  if (text === read(page)) continue;
  if (checking) faults.push(`${page} is out of date. Run \`npm run docs\`.`);
  else if (text === undefined) rmSync(page);
  else writeFileSync(page, text);
}
for (const [page, text = ''] of wanted) {
  faults.push(...deadLinks(text, page).map((target) => `${page} links to ${target}, which does not exist.`));
}
for (const page of unlistedPages(read('README.md') ?? '', pagesIn('docs'))) {
  faults.push(`${page} has no place in the manual's order. Link it in the first column of a table in README.md.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = checking && faults.length > 0 ? 1 : 0;
