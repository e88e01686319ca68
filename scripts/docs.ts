import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { settingsPage } from './docs/settings-page.js';
import { fillSnippets } from './docs/snippets.js';

// Writes the generated parts of the manual, or with --check fails where they are out of date.
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const stale: string[] = [];

for (const page of pages) {
  const text = readFileSync(page, 'utf8');
  const wanted = page === 'docs/settings.md' ? settingsPage() : fillSnippets(text, page);
  if (wanted === text) continue;
  if (process.argv.includes('--check')) stale.push(page);
  else writeFileSync(page, wanted);
}

if (stale.length > 0) {
  console.error(`Out of date: ${stale.join(', ')}. Run \`npm run docs\`.`);
  process.exit(1);
}
