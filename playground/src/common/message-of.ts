/** What went wrong, in words for the page. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^handfeel: /, '');
