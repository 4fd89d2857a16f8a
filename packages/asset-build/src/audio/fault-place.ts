/** Runs `work`, and puts `place` before the message of anything it throws. Places nest: track, voice, bar. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
