import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { chooseShortNames } from '../../scripts/build/short-names.js';

const ENGINE =
  'export declare function draw(options: { colour?: number }): void; export declare const mesh: { id: 1 };';

/** The names that the build would shorten in a package of this one entry point. */
function shortenedIn(source: string): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'handfeel-names-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entry = join(folder, 'index.ts');
  writeFileSync(join(folder, 'engine.d.ts'), ENGINE);
  writeFileSync(join(folder, 'lazy.ts'), 'export const late = 1;');
  writeFileSync(entry, `import { draw, mesh } from './engine.js';\nconst own = { inner: 1 };\n${source}`);
  const program = ts.createProgram([entry], { strict: true, lib: ['lib.es2022.d.ts'], types: [] });
  return [...chooseShortNames(program, [entry]).keys()];
}

test.for([
  ['is deep in a public type', 'export const make = () => [{ outer: () => ({ deep: 1 }) }];'],
  ['is passed to an engine', 'const options = { colour: 1, extra: 2 }; draw(options);'],
  ["is read from an engine's object", 'const mine = { id: 2 }; mine.id + mesh.id;'],
  ["is cast onto an engine's object", '(mesh as unknown as { secret: number }).secret;'],
  ["is assigned to an engine's object", 'Object.assign(mesh, { added: 1 });'],
  ['is saved', 'JSON.stringify({ saved: { nested: 1 } });'],
  ['is loaded', "const file: { loaded: number } = JSON.parse('{}'); file.loaded;"],
  ['is listed', 'Object.keys({ listed: 1 }); for (const key in { walked: 1 }) key;'],
  [
    'is a key',
    "const table = { north: 1, south: 2 }; (key: keyof typeof table) => table[key]; 'asked' in { asked: 1 };",
  ],
  ['is in a dictionary', 'const words: Record<string, number> = { word: 1 };'],
  ["is a module's export", "import('./lazy.js').then((module) => module.late);"],
])('the build keeps a name that %s', ([, source]) => {
  expect(shortenedIn(source)).toEqual(['inner']);
});

test("the build shortens a public class's private members", () => {
  expect(shortenedIn('export class Box { private lid = 1; size = 2 }')).toEqual(['inner', 'lid']);
});
