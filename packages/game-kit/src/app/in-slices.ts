/** How long the page is kept busy at a time. */
const SLICE_MS = 30;

/**
 * Runs long work, and leaves the page free at one of its `yield`s now and then. Gives what the work returns, or
 * nothing if `goesOn`, which is given the latest yield after each break, says false.
 */
export async function inSlices<Progress, Result>(
  work: Generator<Progress, Result>,
  goesOn: (progress: Progress) => boolean,
): Promise<Result | undefined> {
  let step = work.next();
  for (let until = performance.now() + SLICE_MS; !step.done; step = work.next()) {
    if (performance.now() < until) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!goesOn(step.value)) return undefined;
    until = performance.now() + SLICE_MS;
  }
  return step.value;
}
