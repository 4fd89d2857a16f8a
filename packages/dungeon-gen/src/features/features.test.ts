import { findRegions } from "@gridcade/grid-collision";
import { expect, test } from "vitest";
import { generateDungeon } from "../index.js";
import { openCells, optionsFor } from "../testing/samples.js";

const dungeons = [...Array(120).keys()].map((seed) => generateDungeon(optionsFor(seed, 40)));
const AXES = [
  [1, 0],
  [0, 1],
];

const solid = ({ width, blocked }, x, y) => blocked[y * width + x] === 1;
const inRoom = ({ width, roomOf }, x, y) => roomOf[y * width + x] >= 0;
const narrow = (dungeon, x, y, [dx, dy]) =>
  !solid(dungeon, x, y) && !inRoom(dungeon, x, y) && solid(dungeon, x + dy, y + dx) && solid(dungeon, x - dy, y - dx);

function expectEverywhere(feature, plainly) {
  for (const dungeon of dungeons) expect(dungeon[feature], `seed ${dungeon.seed}`).toEqual(plainly(dungeon));
  expect(dungeons.flatMap((dungeon) => dungeon[feature]).length).toBeGreaterThan(dungeons.length);
}

test("a room is the joined, open cells that roomOf gives it", () => {
  for (const dungeon of dungeons) {
    const { width, rooms, roomOf, style } = dungeon;
    expect(roomOf.filter((room) => room !== -1)).toHaveLength(rooms.reduce((sum, { area }) => sum + area, 0));
    for (const [index, room] of rooms.entries()) {
      const cells = openCells(dungeon).filter(({ x, y }) => roomOf[y * width + x] === index);
      const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      const box = { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
      expect(room).toMatchObject({ ...box, area: style === "caves" ? cells.length : box.width * box.height });
      expect(cells).toContainEqual(room.centre);
      expect(findRegions({ ...dungeon, blocked: roomOf.map((owner) => +(owner !== index)) }).sizes).toEqual([
        room.area,
      ]);
    }
  }
});

test("a door is a narrow cell between a room and more floor, and the first of two that touch", () => {
  expectEverywhere("doors", (dungeon) => {
    const doorways = openCells(dungeon).filter(({ x, y }) =>
      AXES.some(([dx, dy]) => {
        const ends = [-1, 1].map((way) => [dungeon, x + way * dx, y + way * dy]);
        return (
          narrow(dungeon, x, y, [dx, dy]) && ends.some((end) => inRoom(...end)) && !ends.some((end) => solid(...end))
        );
      }),
    );
    const touch = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
    return doorways.filter((cell, at) => !doorways.slice(0, at).some((earlier) => touch(cell, earlier)));
  });
});

test("a corridor is a straight run of narrow cells that cannot be made longer", () => {
  expectEverywhere("corridors", (dungeon) =>
    openCells(dungeon).flatMap((from) =>
      AXES.flatMap(([dx, dy]) => {
        const at = (step) => ({ x: from.x + step * dx, y: from.y + step * dy });
        const holds = (step) => narrow(dungeon, at(step).x, at(step).y, [dx, dy]);
        const length = [...Array(64).keys()].find((step) => !holds(step));
        return length >= 2 && !holds(-1) ? [{ from, to: at(length - 1), length }] : [];
      }),
    ),
  );
});

test("a dead end has one open neighbour", () => {
  expectEverywhere("deadEnds", (dungeon) => {
    const cells = openCells(dungeon);
    return cells.filter((a) => cells.filter((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1).length === 1);
  });
});

test("a chokepoint, once blocked, leaves more than one region", () => {
  expectEverywhere("chokepoints", (dungeon) =>
    openCells(dungeon).filter(
      ({ x, y }) =>
        findRegions({ ...dungeon, blocked: dungeon.blocked.with(y * dungeon.width + x, 1) }).sizes.length > 1,
    ),
  );
});

test("features describe the dungeon as it was dug, whatever a game has done to it since", () => {
  const [played, fresh] = [0, 1].map(() => generateDungeon(optionsFor(3, 40)));
  played.blocked.fill(1);
  expect({ ...played, blocked: fresh.blocked }).toEqual({ ...fresh });
});
