/** What went wrong, in words for the page. What a JSON parser has to say means nothing to a player. */
export function messageOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is damaged.';
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^handfeel: /, '').replace(/(not valid JSON) \(.*\)/, '$1');
}
