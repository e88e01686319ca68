/** The error for a wrong argument. */
export function refuse(remedy: string): never {
  throw new TypeError(`handfeel: ${remedy}.`);
}
