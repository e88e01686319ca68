import { afterAll, vi } from 'vitest';

// Test files take turns in a few processes, since compiling the physics engines and warming up the library anew for
// each file would nearly double the time. This runs before every file, and keeps it from disturbing the next.

const globals = Object.getOwnPropertyDescriptors(globalThis);

afterAll(async () => {
  await vi.dynamicImportSettled();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    // Libraries keep their own state under names that begin with an underscore.
    if (!(name in globals) && !name.startsWith('_')) Reflect.deleteProperty(globalThis, name);
  }
});
