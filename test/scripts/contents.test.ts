import { expect, test } from 'vitest';
import { readContents, unlistedPages } from '../../scripts/docs/contents.js';

const README = `# Title

See [limits](docs/limits.md).

## Start

| Page | Topic |
|---|---|
| [One](docs/one.md), [Two (too)](docs/two.md) | Unlike [three](docs/three.md) |

## Reference

| [Four](docs/four.md) | |
`;

test.for(['\n', '\r\n'])("the manual's order is that of the README's first columns (line ends: %j)", (end) => {
  const sections = readContents(README.replaceAll('\n', end));
  expect(sections.map(({ title, pages }) => [title, ...pages.map(({ title }) => title)])).toEqual([
    ['Start', 'One', 'Two (too)'],
    ['Reference', 'Four'],
  ]);
});

test('a page that is only mentioned, or not even that, has no place in the order', () => {
  const files = ['one', 'two', 'three', 'four', 'five', 'limits'].map((name) => `docs/${name}.md`);
  expect(unlistedPages(README, files)).toEqual(['docs/three.md', 'docs/five.md', 'docs/limits.md']);
});
