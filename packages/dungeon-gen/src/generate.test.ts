import { createHash } from "node:crypto";
import { createDistanceField, findRegions } from "@gridcade/grid-collision";
import { describe, expect, test } from "vitest";
import { generateDungeon, toAscii } from "./index.js";
import { openCells, optionsFor, STYLES } from "./testing/samples.js";

const seeds = (count) => [...Array(count).keys()];
const indexOf = ({ width }, { x, y }) => y * width + x;
const sameBytes = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

function isClosed({ width, height, blocked }) {
  for (let x = 0; x < width; x++) if (!blocked[x] || !blocked[(height - 1) * width + x]) return false;
  for (let y = 0; y < height; y++) if (!blocked[y * width] || !blocked[y * width + width - 1]) return false;
  return true;
}

/** Rock that does not reach the border, even by a corner, has a loop around it. */
function countLoops({ width, height, blocked }) {
  const rock = new Set([...blocked.keys()].filter((cell) => blocked[cell]));
  let masses = 0;
  for (const start of rock) {
    masses++;
    for (const todo = [start]; todo.length > 0; ) {
      const cell = todo.pop();
      if (cell >= 0 && cell < width * height && rock.delete(cell)) {
        for (const step of [1, width - 1, width, width + 1]) todo.push(cell - step, cell + step);
      }
    }
  }
  return masses - 1;
}

test("10,000 seeds, across styles, sizes and options, are connected, closed and the same on a second run", () => {
  const faults = [];
  for (const seed of seeds(10_000)) {
    const options = optionsFor(seed, 80);
    const [dungeon, again] = [generateDungeon(options), generateDungeon(options)];
    const { blocked, roomOf, rooms, entrance, exit } = dungeon;
    const first = rooms[roomOf[indexOf(dungeon, entrance)]];
    const checks = {
      connected: findRegions(dungeon).sizes.length === 1,
      closed: isClosed(dungeon),
      repeatable:
        sameBytes(blocked, again.blocked) &&
        sameBytes(roomOf, again.roomOf) &&
        JSON.stringify([entrance, exit]) === JSON.stringify([again.entrance, again.exit]),
      stairs: !blocked[indexOf(dungeon, entrance)] && !blocked[indexOf(dungeon, exit)],
      apart: indexOf(dungeon, entrance) !== indexOf(dungeon, exit),
      rooms: options.style === "maze" ? rooms.length === options.halls : rooms.length >= 2,
      firstRoom: rooms.length === 0 || (first?.width >= 4 && first.height >= 4),
    };
    for (const [check, holds] of Object.entries(checks))
      if (!holds) faults.push(`${check}: ${JSON.stringify(options)}`);
  }
  expect(faults.slice(0, 10)).toEqual([]);
});

describe.each(STYLES)("%s", (style) => {
  test.each([
    [2048, 2048],
    [16, 2048],
    [2048, 16],
  ])("is connected and closed at %i x %i, and its features are found", (width, height) => {
    const dungeon = generateDungeon({ seed: "large", width, height, style });
    expect(findRegions(dungeon).sizes).toHaveLength(1);
    expect(isClosed(dungeon)).toBe(true);
    for (const feature of ["corridors", "deadEnds", "chokepoints"]) expect(dungeon[feature].length).toBeGreaterThan(0);
  });

  test("the exit is at least half as far from the entrance as any cell is", () => {
    for (const seed of seeds(300)) {
      const dungeon = generateDungeon({ seed, width: 35, height: 25, style, halls: style === "maze" ? seed % 5 : 0 });
      const field = createDistanceField(dungeon);
      field.compute([dungeon.entrance]);
      const furthest = Math.max(...field.distances.filter(Number.isFinite));
      expect(field.distances[indexOf(dungeon, dungeon.exit)], `seed ${seed}`).toBeGreaterThanOrEqual(furthest / 2);
    }
  });

  test("more loops are dug on request, and larger rooms", () => {
    const dig = (more) =>
      generateDungeon({ seed: 1, width: 90, height: 60, style, halls: style === "maze" ? 6 : 0, ...more });
    const [none, some, all] = [0, 0.4, 1].map((loops) => countLoops(dig({ loops })));
    expect(some).toBeGreaterThan(none);
    expect(all).toBeGreaterThan(some);
    const meanArea = ({ rooms }) => rooms.reduce((sum, { area }) => sum + area, 0) / rooms.length;
    expect(meanArea(dig({ roomSize: 12 }))).toBeGreaterThan(2 * meanArea(dig({ roomSize: 5 })));
  });

  test("a number and its text are one seed, and other seeds differ", () => {
    const draw = (seed) => toAscii(generateDungeon({ seed, width: 30, height: 20, style }));
    expect(draw("42")).toBe(draw(42));
    expect(new Set(seeds(100).map(draw)).size).toBe(100);
  });
});

test("a maze has no loop at 0, halls or not, and no dead end at 1", () => {
  for (const seed of seeds(50)) {
    const maze = { seed, width: 28 + (seed % 2), height: 21, style: "maze", halls: seed % 5 };
    expect(countLoops(generateDungeon(maze))).toBe(0);
    expect(generateDungeon({ ...maze, loops: 1 }).deadEnds).toEqual([]);
  }
});

test.each([
  [27, 19],
  [33, 23],
  [39, 27],
])("%i x %i has 6 to 12 rooms, a dead end, and no open 2 x 2 outside a room", (width, height) => {
  for (const seed of seeds(300)) {
    const dungeon = generateDungeon({ seed, width, height, style: "rooms" });
    expect(dungeon.rooms.length).toBeGreaterThanOrEqual(6);
    expect(dungeon.rooms.length).toBeLessThanOrEqual(12);
    expect(dungeon.deadEnds.length).toBeGreaterThan(0);
    const blocks = openCells(dungeon).map((cell) =>
      [0, 1, width, width + 1].map((step) => indexOf(dungeon, cell) + step),
    );
    const open = blocks.filter((block) => block.every((cell) => !dungeon.blocked[cell]));
    expect(open.flat().filter((cell) => dungeon.roomOf[cell] < 0)).toEqual([]);
  }
});

test("the picture has a line a row, and both stairs", () => {
  const blocked = Uint8Array.from("111110011011", Number);
  expect(toAscii({ width: 4, height: 3, blocked, entrance: { x: 1, y: 2 }, exit: { x: 2, y: 1 } })).toBe(
    "####\n#.>#\n#<##",
  );
});

// Stored replays hold only a seed. If a hash changes, they all break: fix the code, not the hash.
test.each([
  ["rooms", "43fc587153d53e41"],
  ["caves", "dd666ef59be93a0d"],
  ["maze", "f3b65733169b19f5"],
])("what a seed gives in %s never changes", (style, golden) => {
  const hash = createHash("sha256");
  const varied = seeds(300).map((seed) => optionsFor(seed, 120));
  for (const options of [...varied, { seed: "défaut", width: 300, height: 200, style }]) {
    if (options.style !== style) continue;
    const { blocked, roomOf, entrance, exit, rooms, doors, corridors, deadEnds, chokepoints } =
      generateDungeon(options);
    hash.update(
      JSON.stringify([[...blocked], [...roomOf], entrance, exit, rooms, doors, corridors, deadEnds, chokepoints]),
    );
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(golden);
});

test.each([
  [{ width: 15 }, "width must be a whole number from 16 to 2048; got 15"],
  [{ height: 2049 }, "height must be a whole number from 16 to 2048; got 2049"],
  [{ width: 20.5 }, "got 20.5"],
  [{ width: "40" }, 'got "40"'],
  [{ seed: undefined }, "seed must be a string or a finite number; got undefined"],
  [{ seed: Number.NaN }, "got NaN"],
  [{ style: "constructor" }, 'style must be rooms, caves or maze; got "constructor"'],
  [{ loops: 1.01 }, "loops must be a number from 0 to 1; got 1.01"],
  [{ loops: -0.01 }, "got -0.01"],
  [{ loops: Number.NaN }, "got NaN"],
  [{ roomSize: 3 }, "roomSize must be a whole number from 4 to 7 in a 29 x 21 dungeon; got 3"],
  [{ roomSize: 8 }, "got 8"],
  [{ halls: 7 }, "halls must be a whole number from 0 to 6 in a 29 x 21 maze with rooms of size 5; got 7"],
  [{ style: "caves", halls: 1 }, "only a maze has them"],
  [{ loop: 1 }, 'an option must be one of seed, width, height, style, loops, roomSize, halls; got "loop"'],
])("%j is refused", (wrong, message) => {
  expect(() => generateDungeon({ seed: 1, width: 29, height: 21, style: "maze", ...wrong })).toThrow(message);
});

test("no options at all are refused", () => {
  expect(() => generateDungeon()).toThrow("options must be { seed, width, height, style }; got undefined");
});

test("a picture is refused where its stairs or its cells do not fit", () => {
  const small = { width: 2, height: 1, blocked: Uint8Array.of(0, 0), entrance: { x: 0, y: 0 }, exit: { x: 1, y: 0 } };
  expect(toAscii(small)).toBe("<>");
  for (const wrong of [{ exit: { x: 5, y: 0 } }, { entrance: { x: 0.5, y: 0 } }, { blocked: Uint8Array.of(0) }])
    expect(() => toAscii({ ...small, ...wrong })).toThrow(RangeError);
});
