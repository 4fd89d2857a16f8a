import { expect, test } from "vitest";
import { nearestTile } from "./finger.js";

const offRoad = ({ y }) => y !== 2;

test("a finger that lands on the road gets the nearer verge", () => {
  expect(nearestTile({ x: 4.5, y: 2.4 }, 20, offRoad)).toEqual({ x: 4, y: 1 });
  expect(nearestTile({ x: 4.9, y: 2.6 }, 20, offRoad)).toEqual({ x: 4, y: 3 });
});

test("a wanted tile is never traded for its neighbour", () => {
  expect(nearestTile({ x: 4, y: 1 }, 20, offRoad)).toEqual({ x: 4, y: 1 });
});

test("on large tiles, the middle of the road is no miss", () => {
  expect(nearestTile({ x: 4.5, y: 2.4 }, 60, offRoad)).toBeUndefined();
});
