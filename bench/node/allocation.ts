import { GCProfiler, getHeapStatistics } from "node:v8";
import { sum } from "../statistics.ts";

function heapGrowth(action: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  action();
  const after = getHeapStatistics().used_heap_size;
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) =>
        beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return after - before + sum(collected);
}

/** The bytes that an action takes from the JavaScript heap, garbage included. */
export function allocatedBytes(action: () => void): number {
  const costOfMeasuring = heapGrowth(() => {});
  return Math.max(0, heapGrowth(action) - costOfMeasuring);
}
