import { expect, test } from "vitest";
import { edgeSpeed, edgeStep } from "./edge-scroll.js";
import { Viewport } from "./viewport.js";

test("a drag at an edge scrolls towards it, while there is more map that way", () => {
  const map = { width: 40, height: 4 };
  const viewport = new Viewport(() => map);
  viewport.measure({ width: 640, height: 480 }, 1);
  viewport.moveTo({ x: 20, y: 2 });
  const way = (x, y) => Object.values(edgeSpeed(viewport, map, { x, y })).map(Math.sign);
  expect([way(320, 240), way(636, 240), way(-30, 240), way(320, 478)].join(" ")).toBe("0,0 1,0 -1,0 0,0");
  const step = edgeStep(viewport, map, { x: 900, y: 0 }, 100);
  viewport.panBy({ x: -step.x, y: -step.y });
  expect(viewport.visible.right).toBeCloseTo(40);
  viewport.toggleWrap();
  expect(way(320, 478)).toEqual([0, 1]);
});
