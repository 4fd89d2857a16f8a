import { expect, test } from "vitest";
import { drawLink } from "./links.js";

function linesOf(full) {
  const lines = [];
  const line = (left, _top, right, _bottom, _colour, stroke) => lines.push({ left, right, ...stroke });
  drawLink({ line }, { x: 0, y: 0 }, { x: 5, y: 0 }, 1 / 64, full);
  return lines;
}

test("an arrow keeps off the cells at its ends, and is faint unless its passage is looked at", () => {
  for (const { left, right } of [...linesOf(true), ...linesOf(false)])
    expect([Math.floor(left) > 0, Math.floor(right) < 5]).toEqual([true, true]);
  expect(linesOf(false).every(({ alpha, lineWidth }) => alpha < 0.5 && lineWidth === 1 / 64)).toBe(true);
  expect(linesOf(true).every(({ alpha }) => alpha === 1)).toBe(true);
});
