import { expect, onTestFinished, test, vi } from "vitest";
import { inSlices } from "./in-slices.js";

/** Ten steps, of 20 ms each by the page's clock. */
function* slowWork() {
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  for (let step = 1; step <= 10; step++) {
    yield step;
    now += 20;
  }
  return "done";
}

test("long work is broken off now and then, and gives its result", async () => {
  const breaks = [];
  expect(await inSlices(slowWork(), (step) => breaks.push(step) > 0)).toBe("done");
  expect(breaks).toEqual([3, 5, 7, 9]);
});

test("work that is no longer wanted ends at the next break", async () => {
  const work = slowWork();
  expect(await inSlices(work, () => false)).toBeUndefined();
  expect(work.next().value).toBe(4);
});
