import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Chunks } from "./chunks.js";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const getContext = () => ({ canvas: { setAttribute() {} }, clearRect() {}, putImageData() {} });
  vi.stubGlobal("document", { createElement: () => ({ getContext }) });
  vi.stubGlobal("ImageData", class {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Zooms in on twenty chunks, each of which takes 3 ms. Gives the time spent in each frame until they are all there. */
async function zoomIn(msBetweenFrames) {
  const chunks = new Chunks(
    () => void vi.advanceTimersByTime(3),
    async () => {},
  );
  chunks.invalidate({ width: 40, height: 30 });
  chunks.prepare([], 1);
  const spent = [];
  for (let unfinished = true; unfinished; ) {
    await vi.advanceTimersByTimeAsync(msBetweenFrames);
    const began = performance.now();
    unfinished = chunks.prepare([{ left: 0, top: 0, right: 40, bottom: 30 }], 32);
    spent.push(performance.now() - began);
  }
  return spent;
}

test("frames that come quickly are not held up by painting", async () => {
  expect(Math.max(...(await zoomIn(16)))).toBe(6);
});

test("frames that come seldom paint more each, so that the picture is soon sharp", async () => {
  expect(await zoomIn(500)).toEqual([3, 57]);
});
