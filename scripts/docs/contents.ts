export interface Section {
  title: string;
  /** Each `file` is a path from the top of the checkout. */
  pages: { title: string; file: string }[];
}

/** The manual's order, which is that of the README's tables: a section for each heading, and its first column's links. */
export function readContents(readme: string): Section[] {
  const [, ...sections] = readme.split(/^## /m);
  return sections.map((section) => {
    const firstColumn = section.match(/^\|[^|]*/gm)?.join() ?? '';
    return {
      title: section.split('\n')[0].trim(),
      pages: [...firstColumn.matchAll(/\[(.+?)\]\((.+?)\)/g)].map(([, title, file]) => ({ title, file })),
    };
  });
}

/** Those of `files` that have no place in the order. */
export function unlistedPages(readme: string, files: string[]): string[] {
  const listed = readContents(readme).flatMap(({ pages }) => pages.map(({ file }) => file));
  return files.filter((file) => !listed.includes(file));
}
