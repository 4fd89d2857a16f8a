import { expect, test } from "vitest";
import { cellAt, createFieldOfView } from "./index.js";
import { forRandomCases } from "./testing/dice.js";
import { gridOf, picture } from "./testing/pictures.js";

test("a guard sees a quarter turn ahead, its sides included", () => {
  const grid = gridOf("..... ..... .A... ..... .....");
  const view = createFieldOfView(grid);
  view.computeCone(grid.where("A"), { facing: { x: 1, y: 0 }, angle: Math.PI / 2 });
  expect(grid.marking((x, y) => view.sees({ x, y }))).toEqual(picture("...** ..*** .**** ..*** ...**"));
});

test("a cone is the part of the round view that lies within its angle", () => {
  forRandomCases(400, ({ between, below, pick, grid: anyGrid }) => {
    const grid = anyGrid(11, 11, between(0, 0.3), below(2) === 0);
    const [from, radius] = [{ x: below(11), y: below(11) }, grid.wrap ? between(0, 5.5) : pick(undefined, 4)];
    const turn = pick(between(0, 7), (below(8) * Math.PI) / 4);
    const angle = pick(between(0, 2 * Math.PI), (below(9) * Math.PI) / 4);
    const length = pick(1, 1e-200, 1e200);
    const cells = grid.blocked.map((_, index) => cellAt(grid, index));
    const view = createFieldOfView(grid);
    const visited = [];
    const facing = { x: Math.cos(turn) * length, y: Math.sin(turn) * length };
    view.computeCone(from, { facing, angle, radius }, (x, y) => visited.push({ x, y }));
    const seen = cells.filter(view.sees);

    view.compute(from, radius);
    const inAngle = (cell) => {
      const [x, y] = [cell.x - from.x, cell.y - from.y].map((by) => (grid.wrap ? ((by + 16) % 11) - 5 : by));
      const off = Math.atan2(y, x) - turn;
      return (x === 0 && y === 0) || Math.abs(Math.atan2(Math.sin(off), Math.cos(off))) <= angle / 2 + 1e-9;
    };
    expect(seen).toEqual(cells.filter((cell) => view.sees(cell) && inAngle(cell)));
    expect(visited.sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(seen);
  });
});

test("degrees, and facing nowhere, are refused", () => {
  const cone = (facing, angle) => () => createFieldOfView(gridOf("..")).computeCone({ x: 0, y: 0 }, { facing, angle });
  expect(cone({ x: 1, y: 0 }, 90)).toThrow(/in radians, from 0 to 2π; got 90/);
  expect(cone({ x: 0, y: 0 }, 1)).toThrow(/facing is/);
  expect(cone(1.5, 1)).toThrow(/facing is/);
});
