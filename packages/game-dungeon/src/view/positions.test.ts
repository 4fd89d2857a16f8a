import { expect, test } from "vitest";
import { creature, viewOf, walker } from "../testing/seen.js";
import { drawnAt, monsterAt } from "./index.js";

test("a walker is drawn along its step, and stays put once the step is done", () => {
  const walker = creature(3, 1, { fromX: 2, stepped: 1, stride: 4 });
  expect(drawnAt(walker, 0)).toEqual({ x: 2.75, y: 1.5 });
  expect(drawnAt(walker, 1)).toEqual({ x: 3, y: 1.5 });
  expect(drawnAt({ ...walker, stepped: 4 }, 0.7)).toEqual({ x: 3.5, y: 1.5 });
});

test("a guardian stands behind its stairs, and leaves them in sight", () => {
  const view = viewOf("... ...", { things: [{ x: 1, y: 1, kind: "stairs", uses: 1 }] });
  expect(monsterAt(view, walker(1, 1, { asleep: true }), 0).y).toBeLessThan(1);
  expect(monsterAt(view, walker(2, 1, { asleep: true }), 0)).toEqual({ x: 2.5, y: 1.5 });
});
