import { expect, test } from "vitest";
import { creatureAt, drawnAt } from "./index.js";
import { creature, viewOf } from "./testing/sketch.js";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("a walker is drawn along its step, and stays put once the step is done", () => {
  const walker = creature(3, 1, { fromX: 2, stepped: 1, stride: 4 });
  expect(drawnAt(walker, 0)).toEqual({ x: 2.75, y: 1.5 });
  expect(drawnAt(walker, 1)).toEqual({ x: 3, y: 1.5 });
  expect(drawnAt({ ...walker, stepped: 4 }, 0.7)).toEqual({ x: 3.5, y: 1.5 });
});

test("a creature makes no room for one that has gone down", () => {
  const creatures = [creature(1, 1), creature(1, 1, { id: 2, below: true })];
  expect(creatureAt(viewOf("...", { creatures }), creatures[0], 0)).toEqual({ x: 1.5, y: 1.5 });
});

test.each([2, 3, 6, 8])("%i creatures on one cell fan out within it, far enough apart to tap", (count) => {
  const creatures = Array.from({ length: count }, (_, i) => creature(1, 1, { id: 1 + 3 * i }));
  const places = creatures.map((each) => creatureAt(viewOf("...", { creatures }), each, 0));
  for (const place of places) {
    expect([Math.floor(place.x), Math.floor(place.y)]).toEqual([1, 1]);
    for (const other of places) if (other !== place) expect(apart(place, other)).toBeGreaterThan(0.3);
  }
});

test("nobody jumps when another walks into the crowd", () => {
  const creatures = [
    creature(1, 1),
    creature(1, 1, { id: 2, fromX: 0, stepped: 0, stride: 1 }),
    creature(1, 1, { id: 3 }),
  ];
  const view = viewOf("...", { creatures });
  for (const each of creatures) {
    for (let step = 0; step < 100; step++)
      expect(apart(creatureAt(view, each, step / 100), creatureAt(view, each, (step + 1) / 100))).toBeLessThan(0.03);
  }
});
