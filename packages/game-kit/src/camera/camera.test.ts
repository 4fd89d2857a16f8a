import { afterEach, expect, test, vi } from "vitest";
import { createCamera } from "./camera.js";

afterEach(() => vi.restoreAllMocks());

/** A screen of 20 x 10 cells, on a world of 100 x 50. */
const cameraWith = (options) =>
  createCamera({
    screen: () => ({ width: 200, height: 100 }),
    bounds: () => ({ left: 0, top: 0, right: 100, bottom: 50 }),
    zoom: () => 10,
    catchUpSeconds: 0,
    ...options,
  });

test("it starts on its target, and moves only once that has crossed the slack", () => {
  const holder = {};
  const camera = cameraWith({ holder });
  expect([50, 52, 55].map((x) => camera.update({ x, y: 20 }).x)).toEqual([50, 50, 53]);
  expect(holder).toEqual({ x: 53, y: 20, zoom: 10 });
});

test("it catches up as far in a second at any frame rate", () => {
  const [slow, fast] = [5, 144].map((rate) => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    const camera = cameraWith({ catchUpSeconds: 0.5 });
    camera.update({ x: 20, y: 20 });
    for (let frame = 1; frame <= rate; frame++) {
      now.mockReturnValue((1000 * frame) / rate);
      camera.update({ x: 60, y: 20 });
    }
    return camera.current.x;
  });
  expect([slow, fast]).toEqual([expect.closeTo(52.86), expect.closeTo(52.86)]);
});

test("its centre stays in the world; confined, so does all that it shows", () => {
  expect(cameraWith().update({ x: -5, y: 99 })).toMatchObject({ x: 0, y: 50 });
  expect(cameraWith({ confined: () => true }).update({ x: -5, y: 99 })).toMatchObject({ x: 10, y: 45 });
  expect(cameraWith({ confined: () => true, zoom: () => 1 }).update({ x: 0, y: 0 })).toMatchObject({ x: 50, y: 25 });
});

test("a pan holds it until it is told to follow, at the zoom that the player picked", () => {
  const camera = cameraWith({ slack: 0 });
  const target = { x: 50, y: 20 };
  camera.update(target);
  camera.pan({ x: 30, y: 0 });
  camera.zoom(2);
  expect([camera.mode, camera.update(target)]).toEqual(["held", { x: 47, y: 20, zoom: 20 }]);
  camera.follow();
  expect(camera.update(target)).toEqual({ ...target, zoom: 20 });
  camera.follow(true);
  expect(camera.update(target).zoom).toBe(10);
});

test("a pinch keeps what is under it there, between the whole world and eight times the usual zoom", () => {
  const [camera, finger] = [cameraWith(), { x: 150, y: 30 }];
  camera.update({ x: 50, y: 20 });
  const under = camera.worldAt(finger);
  camera.zoom(1000, finger);
  expect([camera.current.zoom, camera.worldAt(finger)]).toEqual([80, under]);
  camera.zoom(0.0001);
  expect(camera.current.zoom).toBe(2);
});

test("the whole world is shown at any size of screen", () => {
  let width = 200;
  const camera = cameraWith({ screen: () => ({ width, height: 100 }) });
  camera.showWhole();
  expect(camera.update({ x: 1, y: 1 })).toEqual({ x: 50, y: 25, zoom: 2 });
  width = 100;
  expect(camera.update().zoom).toBe(1);
});

test("it pans as little as it takes to reveal a cell", () => {
  const camera = cameraWith();
  camera.update({ x: 50, y: 20 });
  camera.reveal({ x: 55, y: 20 });
  expect(camera.mode).toBe("follow");
  camera.reveal({ x: 70, y: 20 });
  expect(camera.current).toEqual({ x: 62, y: 20, zoom: 10 });
});
