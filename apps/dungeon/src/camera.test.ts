import { expect, test } from "vitest";
import { createFloorCamera } from "./camera.js";

const FLOOR = { width: 40, height: 30 };
const zoomOf = (camera) => camera.update({ x: 20, y: 15 }).zoom;

function enter(width, height, whole) {
  const camera = createFloorCamera(() => ({ width, height }));
  camera.enter(FLOOR, whole);
  return camera;
}

test("on a large screen the trapper sees the whole floor, and following the flock comes closer", () => {
  const camera = enter(1920, 1080, true);
  expect(zoomOf(camera)).toBe(36);
  camera.toggleOverview();
  expect(zoomOf(camera)).toBeGreaterThan(36);
});

test("on a phone the trapper sees as much as leaves cells that can be tapped", () => {
  expect(zoomOf(enter(360, 480, true))).toBe(18);
});

test("on the next floor the camera is on the flock at once, at the zoom that the player picked", () => {
  const camera = enter(1920, 1080, false);
  const picked = 2 * zoomOf(camera);
  camera.zoom(2);
  camera.enter(FLOOR, false);
  expect(camera.update({ x: 3, y: 4 })).toEqual({ x: 3, y: 4, zoom: picked });
});
