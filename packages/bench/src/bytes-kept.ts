function inUse(): number {
  // Buffers are freed one collection after their owners.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The heap and the buffers that the result of `make` holds on to. */
export function bytesKept(make: () => unknown): number {
  const held = [make()];
  const before = inUse();
  held.pop();
  return before - inUse();
}
