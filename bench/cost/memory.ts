import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

export interface Memory {
  /** The JavaScript heap. */
  heapBytes: number;
  /** Memory outside that heap, which includes buffers and WebAssembly's. */
  externalBytes: number;
}

/** What is still in use after a full collection. */
export function measureMemory(): Memory {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  const { heapUsed, external } = process.memoryUsage();
  return { heapBytes: heapUsed, externalBytes: external };
}
