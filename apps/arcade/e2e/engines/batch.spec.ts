import { join } from "node:path";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { ROOT } from "../../../../scripts/testing/outside-project.js";

// The games fall back on Canvas 2D where WebGL is emulated, as it is here.
test("the WebGL batch draws what Canvas 2D does", async ({ tab }) => {
  const call = await tab.load(join(ROOT, "packages/render-loop/e2e/sampler.ts"));
  const { isWebGl, lit, unlike } = await call("compareBackends");
  expect(isWebGl).toBe(true);
  expect(lit).toBeGreaterThan(0.1);
  expect(unlike).toBeLessThan(0.005);
});
