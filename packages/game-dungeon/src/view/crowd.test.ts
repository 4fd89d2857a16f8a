import { expect, test } from "vitest";
import { creature, viewOf, walker } from "../testing/seen.js";
import { createCrowd } from "./crowd.js";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const flock = (count, x, y) => Array.from({ length: count }, (_, i) => creature(x, y, { id: 1 + 3 * i }));

function placesIn(view, crowd = createCrowd(), now = 0) {
  crowd.settle(view, now);
  return view.creatures.map((each) => crowd.placeOf(each, 0));
}

test.each([2, 3, 6])("%i creatures at a shut door queue down the corridor, and none hides another", (count) => {
  const things = [{ x: 4, y: 1, kind: "door", uses: 1 }];
  const places = placesIn(viewOf("####### ....... #######", { things, creatures: flock(count, 3, 1) }));
  for (const place of places) {
    expect([place.x < 4, Math.floor(place.y)]).toEqual([true, 1]);
    for (const other of places) if (other !== place) expect(apart(place, other)).toBeGreaterThan(0.55);
  }
});

test("with no room to queue, a crowd stays on its cell", () => {
  for (const { x, y } of placesIn(viewOf("### #.? ###", { creatures: flock(8, 1, 1) })))
    expect([Math.floor(x), Math.floor(y)]).toEqual([1, 1]);
});

test("a creature makes no room for one that has gone down", () => {
  const creatures = [creature(1, 0), creature(1, 0, { id: 2, below: true })];
  expect(placesIn(viewOf("...", { creatures }))[0]).toEqual({ x: 1.5, y: 0.5, scale: 1 });
});

test("a queue shuffles up, and nobody jumps", () => {
  const crowd = createCrowd();
  const creatures = flock(3, 1, 0);
  const before = placesIn(viewOf("...", { creatures }), crowd).at(-1);
  const last = viewOf("...", { creatures: creatures.slice(2) });
  expect(apart(before, placesIn(last, crowd, 1 / 60)[0])).toBeLessThan(0.15);
  expect(placesIn(last, crowd, 2)[0].x).toBeCloseTo(1.5);
});

test.each([
  ["a room", "....... ....... .......", 6],
  ["a corridor", "####### ....... #######", 5],
])("in %s, fighters who share a cell stand apart and clear of the monster, the lead before it", (_, picture, count) => {
  const creatures = flock(count, 4, 1).map((each, i) => ({ ...each, kind: i === 3 ? "brute" : "tinker" }));
  const monsters = [walker(5, 1, { id: 1, kind: "slime", asleep: false, harm: 2 })];
  const places = placesIn(viewOf(picture, { creatures, monsters, dice: [3] }));
  expect(Math.floor(places[3].x)).toBe(4);
  for (const place of places)
    for (const other of [...places, { x: 5.5, y: 1.5 }])
      if (other !== place) expect(apart(place, other)).toBeGreaterThan(0.7);
});
