import { expect, test } from "vitest";
import { Painter } from "./painter.js";

function painterOver(height, top) {
  const place = { map: { width: 3, height, elements: [], meta: {} } };
  return new Painter({ visible: { left: 0, right: 3, top, bottom: top + 6.4 } }, place, 0, 0);
}

test.each([1, 7, 11, 40])("a map %i high keeps all that shows, even mid-step and across its edge", (height) => {
  const things = Array.from({ length: 3 * height }, (_, cell) => ({ cell }));
  for (let top = -9; top < height + 2; top += 0.25) {
    const painter = painterOver(height, top);
    const showing = new Set();
    for (const thing of things) {
      for (const step of [-1, 0, 1]) {
        painter.forEachImage(1.5, Math.floor(thing.cell / 3) + 0.5 + step, () => showing.add(thing));
      }
    }
    const kept = painter.inRowsShown(things);
    expect([...showing].filter((thing) => !kept.includes(thing))).toEqual([]);
    expect(kept.length).toBeLessThanOrEqual(3 * 12);
  }
});
