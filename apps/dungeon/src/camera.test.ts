import { expect, test } from "vitest";
import { FloorCamera } from "./camera.js";

const FLOOR = { width: 40, height: 30 };

function zoomOf(camera, screen) {
  camera.update(screen, { x: 20, y: 15 }, 0);
  return camera.current.zoom;
}

test("on a large screen the trapper sees the whole floor, and following the flock comes closer", () => {
  const [camera, screen] = [new FloorCamera(), { width: 1920, height: 1080 }];
  camera.enter(FLOOR, screen, true);
  expect(zoomOf(camera, screen)).toBe(36);
  camera.toggleOverview();
  expect(zoomOf(camera, screen)).toBeGreaterThan(36);
});

test("on a phone the trapper sees as much as leaves cells that can be tapped", () => {
  const [camera, screen] = [new FloorCamera(), { width: 360, height: 480 }];
  camera.enter(FLOOR, screen, true);
  expect(zoomOf(camera, screen)).toBe(18);
});
