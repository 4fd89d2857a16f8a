import { expect, test } from "../../../scripts/testing/browser.js";
import { BACKENDS, colorAt, distance, easel } from "./easel.js";

test.use({ viewport: { width: 300, height: 200 } });

const TEXT = "The quick brown fox jumps over Llanfairpwllgwyngyllgogerych\n\nend";

for (const backend of BACKENDS) {
  test(`on ${backend}, wrapped text fills the room that was measured, a line below another`, async ({ page }) => {
    const show = await easel(page, backend);
    await page.evaluate(() => open({}));
    const wrapped = await show((surface, text) => {
      surface.camera({ x: 75, y: 50, zoom: 2 });
      const options = { size: 8, maxWidth: 70, lineHeight: 11 };
      surface.text(text, 10, 10, options);
      globalThis.size = surface.measureText(text, options);
      globalThis.snug = surface.measureText(text, { ...options, maxWidth: size.width });
    }, TEXT);
    const [size, snug] = await page.evaluate(() => [size, snug]);
    expect(size.lines.length).toBeGreaterThan(5);
    expect([size.lines.slice(-2), size.height, snug]).toEqual([["", "end"], 11 * size.lines.length, size]);
    expect(size.width).toBeLessThanOrEqual(70);

    const inked = (x) => Array.from({ length: 200 }, (_, y) => colorAt(wrapped, x, y)[0]).some((red) => red > 60);
    const right = Array.from({ length: 300 }, (_, x) => inked(x)).lastIndexOf(true) + 1;
    expect(right).toBeCloseTo(20 + 2 * size.width, -0.8);
    const byHand = await show((surface, lines) => {
      for (const [index, line] of lines.entries()) surface.text(line, 20, 20 + 22 * index);
    }, size.lines);
    expect(distance(wrapped, byHand)).toBe(0);
  });
}
