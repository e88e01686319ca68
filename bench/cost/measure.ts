import { GCProfiler, getHeapStatistics } from 'node:v8';
import { median } from '../../src/math/statistics.js';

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

/** Takes readings for twice `seconds`, and gives the median of the later half, when V8 has compiled the code. */
export function warmMedian(read: () => number, seconds = 0.5): number {
  const readings: number[] = [];
  const end = performance.now() + 2000 * seconds;
  while (performance.now() < end || readings.length < 2) readings.push(read());
  return median(readings.slice(readings.length >> 1));
}

/** The median microseconds of a call of `work`. */
export const measureTime = (work: () => void, seconds?: number): number =>
  warmMedian(() => {
    const start = performance.now();
    work();
    return (performance.now() - start) * 1000;
  }, seconds);
