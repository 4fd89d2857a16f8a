import { expect, test } from "vitest";
import { panned, revealing, worldAt, zoomedTo } from "./moves.js";

// It shows from (5, 7) to (15, 13).
const camera = { x: 10, y: 10, zoom: 40 };
const screen = { width: 400, height: 240 };

test("what a finger holds stays under it, through a drag and through a pinch", () => {
  const finger = { x: 80, y: 200 };
  const held = { x: 7, y: 12 };
  expect(worldAt(camera, screen, finger)).toEqual(held);
  expect(worldAt(panned(camera, { x: 60, y: -20 }), screen, { x: 140, y: 180 })).toEqual(held);
  expect(zoomedTo(camera, screen, 80, finger)).toEqual({ x: 8.5, y: 11, zoom: 80 });
  expect(worldAt(zoomedTo(camera, screen, 20, finger), screen, finger)).toEqual(held);
});

test("a cell is revealed by the least pan, and by none when it shows with its margin", () => {
  expect(revealing(camera, screen, { x: 13, y: 8 }, 1)).toBeUndefined();
  expect(revealing(camera, screen, { x: 14, y: 8 }, 1)).toEqual({ x: 11, y: 10, zoom: 40 });
  expect(revealing(camera, screen, { x: 2, y: 20 }, 0)).toEqual({ x: 7, y: 18, zoom: 40 });
});
