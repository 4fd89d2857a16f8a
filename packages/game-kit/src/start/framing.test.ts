import { expect, test } from "vitest";
import { createFramer } from "./framing.js";

const SIZE = { width: 320, height: 180 };

function framed(framer, screen, hero, time = 0, seats = [0]) {
  const shown = [];
  framer.frame({ ...screen, time, camera: (camera) => shown.push(camera) }, hero, 1, seats);
  return shown[0];
}

test("a camera that follows shows nothing beyond the world, on a screen of any shape", () => {
  for (const screen of [SIZE, { width: 360, height: 700 }, { width: 3000, height: 200 }]) {
    const framer = createFramer({ follow: (hero) => hero, bounds: () => ({ width: 960, height: 224 }) }, SIZE);
    const { x, y, zoom } = framed(framer, screen, { x: 5, y: 220 });
    expect(x - screen.width / zoom / 2).toBeCloseTo(0);
    expect(y + screen.height / zoom / 2).toBeCloseTo(224);
    expect(y - screen.height / zoom / 2).toBeGreaterThan(-1e-9);
  }
});

test("it is on its target at once after a seek", () => {
  const framer = createFramer({ follow: (hero) => hero }, SIZE);
  framed(framer, SIZE, { x: 0, y: 0 }, 20);
  expect(framed(framer, SIZE, { x: 900, y: 0 }, 20).x).toBeLessThan(900);
  expect(framed(framer, SIZE, { x: 900, y: 0 }, 3)).toEqual({ x: 900, y: 0, zoom: 1 });
});

test("with bounds alone, the whole world is shown, below the HUD or within the padding that is given", () => {
  const edges = (padding) => {
    const framer = createFramer({ bounds: () => ({ width: 10, height: 10 }), padding }, undefined);
    const { y, zoom } = framed(framer, { width: 600, height: 400 }, {});
    return [0, 10].map((edge) => Math.round(200 + (edge - y) * zoom));
  };
  expect([edges(undefined), edges({}), edges({ top: 20, bottom: 80 })]).toEqual([
    [64, 400],
    [0, 400],
    [20, 320],
  ]);
});

test("two players who part both stay in sight, as far as the world's ends", () => {
  for (const far of [100, 400, 955]) {
    const follow = (heroes, _, seat) => ({ x: heroes[seat], y: 100 });
    const framer = createFramer({ follow, bounds: () => ({ width: 960, height: 224 }) }, SIZE);
    const { x, zoom } = framed(framer, SIZE, [5, far], 0, [0, 1]);
    expect([x - 160 / zoom <= 5, x + 160 / zoom >= far, zoom <= 1]).toEqual([true, true, true]);
  }
});
