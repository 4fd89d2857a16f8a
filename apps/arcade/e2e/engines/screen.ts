import { expect } from "../../../../scripts/testing/engines/test.js";

/** By the colours on the screen when nothing else shows. What is blank has one or two. */
export async function expectPicture(tab, selector) {
  const colours = async () => new Set(new Uint32Array((await tab.pixels(selector)).data.buffer)).size;
  await expect.poll(colours).toBeGreaterThan(200);
}
