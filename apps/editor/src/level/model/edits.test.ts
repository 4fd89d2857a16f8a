import { search } from "@gridcade/game-tower-defense/bot";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { playtest } from "@gridcade/playtest";
import { formatTdl, layoutBoard, parseTdl } from "@gridcade/tdl-parser";
import { expect, test } from "vitest";
import { starterText } from "./starter.js";
import { extendTo, leadTo, rejoin, trailOf, withTrail } from "./trail.js";
import { addMonsters, moveMonsters, removeMonsters } from "./wave-edits.js";

const levelOf = (fields) => parseTdl(`LIFE=1\nMONEY=50\nPATH=4R\nWAVES=[(1,0.1)_(2,0.2)_(3,1)]\n${fields}`).level;
const field = (name, { level }) => new RegExp(`^${name}=(.*)`, "m").exec(formatTdl(level))?.[1];

function dragged(level, step, ...points) {
  const whole = trailOf(level.path);
  const trail = points.reduce((led, [x, y]) => leadTo(led, { x, y }), whole.slice(0, step + 1));
  return withTrail(level, rejoin(trail, whole.slice(step)));
}

test.each([
  [
    "extends",
    "4R",
    4,
    [
      [6, 0],
      [6, 2],
    ],
    "6R2D",
  ],
  ["backs up round a corner", "4R2D", 6, [[2, 0]], "2R"],
  ["redraws from the middle", "4R2D", 2, [[2, -3]], "2R3U"],
  [
    "rejoins the old road",
    "6R2D",
    1,
    [
      [1, -2],
      [4, -2],
      [4, 0],
    ],
    "1R2U3R2D2R2D",
  ],
  ["leaves the spelling of what it does not reach", "1R0D1R2D", 4, [[2, 3]], "1R0D1R3D"],
])("a drag %s", (_name, path, step, points, expected) => {
  expect(field("PATH", dragged(levelOf(`PATH=${path}`), step, ...points))).toBe(expected);
});

test("a tap behind the keep turns aside before it goes back", () => {
  const level = levelOf("");
  expect(field("PATH", withTrail(level, extendTo(trailOf(level.path), { x: 0, y: 2 })))).toBe("4R2D4L");
});

test("with a padding, the land stays put under the path, and grows only to hold it", () => {
  const level = levelOf("PADDING=2,2,1,3");
  expect(field("PADDING", dragged(level, 4, [6, 0], [6, -1]))).toBe("1,2,1,1");
  expect(field("PADDING", dragged(level, 4, [4, 5]))).toBe("2,0,1,3");
  expect(field("PADDING", dragged(levelOf(""), 4, [4, 5]))).toBeUndefined();
});

test("monsters move, come and go while the others keep their times", () => {
  const level = levelOf("");
  const only = (index) => ({ first: index, last: index });
  expect(field("WAVES", moveMonsters(level, 0, only(0), 0.1))).toBe("[(1,0.2)_(2,0.1)_(3,1)]");
  expect(field("WAVES", moveMonsters(level, 0, only(2), -9))).toBe("[(3,0)_(1,0.1)_(2,0.2)]");
  expect(moveMonsters(level, 0, only(0), 2).place).toEqual({ wave: 0, group: only(2) });
  expect(field("WAVES", removeMonsters(level, 0, only(1)))).toBe("[(1,0.1)_(3,1.2)]");
  expect(field("WAVES", addMonsters(level, 0, { id: 9, count: 2, gap: 0.5 }, 1))).toBe(
    "[(1,0.1)_(2,0.2)_(9,0.7)_(3,0.3)_(9,0.2)]",
  );
});

test.each([
  [4, 4],
  [8, 8],
  [16, 10],
  [8, 200],
  [200, 200],
])("a new level of %i by %i has no warning, and can be won", (columns, rows) => {
  const text = starterText({ title: "A\nLIFE=x", columns, rows }, { path: "a", padding: "b", waves: "c" });
  const { level, diagnostics } = checkLevel(text);
  expect(diagnostics).toEqual([]);
  expect(layoutBoard(level)).toMatchObject({ width: columns, height: rows });
  expect(playtest(towerDefense, { setup: setupFor(level), search }).verdict).toBe("won");
});
