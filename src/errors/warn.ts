/** Tells the developer of a slip that released programs may contain, and so is no reason to throw. */
export type Warn = (remedy: string) => void;

/** Each message is printed once, however often the slip is repeated. */
export function createWarn(): Warn {
  const printed = new Set<string>();
  return (remedy) => {
    if (printed.has(remedy)) return;
    printed.add(remedy);
    console.warn(`handfeel: ${remedy}.`);
  };
}
