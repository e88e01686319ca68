import { GCProfiler, getHeapStatistics } from 'node:v8';

/** The bytes that `work` allocates, whether or not they are collected meanwhile. */
export function measureGarbage(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** The median microseconds of a call of `work`, after it has been run for long enough to be compiled. */
export function measureTime(work: () => void, seconds = 0.5): number {
  const times: number[] = [];
  const end = performance.now() + 2000 * seconds;
  while (performance.now() < end || times.length < 2) {
    const start = performance.now();
    work();
    times.push(performance.now() - start);
  }
  const warm = times.slice(times.length >> 1).sort((a, b) => a - b);
  return warm[warm.length >> 1] * 1000;
}
