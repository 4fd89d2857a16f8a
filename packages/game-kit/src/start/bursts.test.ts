import { expect, test } from "vitest";
import { createBursts } from "./bursts.js";

test("an event bursts what its type names, from where it happened", () => {
  const bursts = createBursts(() => ({ gem: { sprite: "spark", count: 2 }, hit: ({ by }) => ({ sprite: by, y: 0 }) }));
  for (const type of ["gem", "jump", "constructor", "hit"]) bursts.onEvent({ type, x: 3, y: 4, by: "axe" });
  bursts.onEvent("win");
  const drawn = [];
  bursts.draw({ time: 0, layer() {}, sprite: (...given) => drawn.push(given.slice(0, 3).join()) });
  expect(drawn).toEqual(["spark,3,4", "spark,3,4", "axe,3,0"]);
  expect(() => bursts.onEvent({ type: "gem" })).toThrow("give the event an x and a y");
});
