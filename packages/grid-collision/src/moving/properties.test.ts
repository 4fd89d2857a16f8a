import { expect, test } from "vitest";
import { moveBox, overlaps } from "../index.js";
import { boxesOf, forRandomCases } from "../testing/dice.js";

const CELLS = [1, 16, 24, 0.3, 0.1, 7.7];
const SIZES = [1, 0.8, 0.1 + 0.2, 0.5, 2, 1.7, 1 / 3];

function gridWhere(width, height, isClosed) {
  const blocked = new Uint8Array(width * height).map((_, index) => +isClosed(index % width, Math.floor(index / width)));
  return { width, height, blocked };
}

/** Cheaper than `expect`, which matters in thousands of ticks. */
function must(holds, what, ...facts) {
  if (!holds) throw new Error(`${what}: ${JSON.stringify(facts)}`);
}

test("a box never ends in a wall, nor in a solid unless it is crushed", () => {
  forRandomCases(500, ({ between, below, pick, grid: anyGrid }) => {
    const grid = anyGrid(4 + below(6), 4 + below(6), between(0, 0.3), below(4) === 0);
    grid.oneWay = anyGrid(grid.width, grid.height, 0.1).blocked;
    const [wide, high] = [pick(...CELLS), pick(...CELLS)];
    const cellSize = { width: wide, height: below(2) ? wide : high };
    const walls = boxesOf(grid, grid.blocked, wide, cellSize.height);
    const anyBox = () => ({
      x: pick(below(grid.width - 2), between(0, grid.width - 2)) * wide,
      y: pick(below(grid.height - 2), between(0, grid.height - 2)) * cellSize.height,
      width: pick(...SIZES) * wide,
      height: pick(...SIZES) * cellSize.height,
    });
    const speed = () => pick(0, 0, 0.1, -0.1, between(-0.5, 0.5));
    let solids = Array.from({ length: below(4) }, () => ({
      ...anyBox(),
      byX: speed() * wide,
      byY: speed() * cellSize.height,
      oneWay: below(4) === 0,
    }));
    let box = anyBox();
    if (walls.some((wall) => overlaps(box, wall))) return;
    const inSolid = () => solids.some((solid) => !solid.oneWay && overlaps(box, solid));
    // Where a solid closes to just the box's size, rounding may leave them overlapping.
    const pinched = () =>
      !solids.some(
        (solid) =>
          !solid.oneWay &&
          overlaps({ x: box.x + 1e-7, y: box.y + 1e-7, width: box.width - 2e-7, height: box.height - 2e-7 }, solid),
      );
    const far = grid.wrap ? 40 : 1e300;
    for (let tick = 0; tick < 40; tick++) {
      const by = () => pick(0, 1, -1, 0.1, -0.1, 1e-17, between(-1, 1), between(-9, 9), far, -far);
      const call = [box, by() * wide, by() * cellSize.height, { cellSize, solids, drop: below(9) === 0 }];
      const wasInSolid = inSolid();
      const { x, y, crushed } = moveBox(grid, ...call);
      box = { ...box, x, y };
      solids = solids.map((solid) => ({ ...solid, x: solid.x + solid.byX, y: solid.y + solid.byY }));
      must(!walls.some((wall) => overlaps(box, wall)), "in a wall", box, call, grid);
      const [right, bottom] = grid.wrap ? [x - 1e-12, y - 1e-12] : [x + box.width, y + box.height];
      must(
        x >= 0 && y >= 0 && right <= grid.width * wide && bottom <= grid.height * cellSize.height,
        "outside",
        box,
        call,
      );
      must(
        grid.wrap ||
          wasInSolid ||
          crushed ||
          !inSolid() ||
          (pinched() && solids.some((solid) => solid.byX || solid.byY)),
        "in a solid",
        box,
        call,
        grid,
      );
    }
  });
});

test("a box never tunnels, at any speed, through a wall that is joined only at its corners", () => {
  const stairs = gridWhere(12, 12, (x, y) => x + y === 11);
  forRandomCases(400, ({ between, pick }) => {
    const cellSize = pick(...CELLS);
    const size = pick(1, 0.8, 0.1 + 0.2, 1e-6) * cellSize;
    const start = pick(1, 10) * cellSize;
    let box = { x: start, y: start, width: size, height: size };
    const side = () => Math.sign(box.x + box.y + size - 12 * cellSize);
    const before = side();
    for (let tick = 0; tick < 10; tick++) {
      const speed = pick(1, 30, 1e6, 1e17, 1e300) * cellSize;
      const by = () => pick(1, -1, between(-1, 1)) * speed;
      box = { ...box, ...moveBox(stairs, box, by(), by(), { cellSize }) };
      must(side() === before, "through the wall", box);
    }
  });
});

test.each([
  ["floor", "x", "y", 1, "below"],
  ["ceiling", "x", "y", -1, "above"],
  ["right wall", "y", "x", 1, "right"],
  ["left wall", "y", "x", -1, "left"],
])("a box runs along a %s of cells and solids, flush, and catches on no seam", (_, along, into, sign, side) => {
  const turned = (a, b) => (along === "x" ? [a, b] : [b, a]);
  const length = 200_000;
  const grid = gridWhere(...turned(length, 7), (x, y) => turned(x, y)[1] === 3 && turned(x, y)[0] % 8 < 5);
  forRandomCases(6, ({ between, below, pick }) => {
    const cellSize = pick(...CELLS);
    const first = pick(0, length - 48);
    const boxAt = (a, b, long, thick) => {
      const [[x, y], [width, height]] = [turned(a, b), turned(long, thick)];
      return { x: x * cellSize, y: y * cellSize, width: width * cellSize, height: height * cellSize };
    };
    // Solids fill the gaps, each out of line by a rounding or two.
    const solids = Array.from({ length: 18 }, (_, at) => ({
      ...boxAt(first + 8 * Math.floor(at / 3) + 5 + (at % 3), 3 + pick(0, 1, -1, 2) * 4.5e-16, 1, 1),
      oneWay: side === "below" && below(3) === 0,
    }));
    const thick = pick(...SIZES);
    let box = boxAt(first + 20, sign > 0 ? 3 - thick : 4, pick(...SIZES), thick);
    const rest = box[into];
    let speed = pick(0.1, 0.25, 1, between(0.01, 3)) * cellSize;
    for (let tick = 0; tick < 2000; tick++) {
      if (Math.abs((box[along] + speed) / cellSize - first - 22) > 20) speed = -speed;
      const moved = moveBox(grid, box, ...turned(speed, sign * pick(0.01, 0.5, 40) * cellSize), { cellSize, solids });
      must(Math.abs(moved[along] - box[along] - speed) < 1e-8 * cellSize, "caught", box, speed, moved);
      must(Math.abs(moved[into] - rest) < 1e-12 * cellSize, "not flush", box, moved);
      const hit = ["left", "right", "above", "below"].filter((name) => moved[name]);
      must(hit.join() === side, "hit", box, speed, moved);
      box = { ...box, x: moved.x, y: moved.y };
    }
  });
});

test("a box fits a gap of its own size, head on or while it slides along the wall", () => {
  forRandomCases(800, ({ between, below, pick }) => {
    const [cellSize, cells, gap, sign, flip] = [
      pick(...CELLS),
      pick(1, 2, 3),
      pick(6, 7, 9, 1001),
      pick(1, -1),
      below(2),
    ];
    const turned = (a, b) => (flip ? [b, a] : [a, b]);
    const grid = gridWhere(...turned(gap + 9, 7), (x, y) => {
      const [along, into] = turned(x, y);
      return into > 1 && into < 5 && (along < gap || along >= gap + cells);
    });
    // With cells such as 0.3, `overlaps` itself may find the gap narrower than the box.
    if ((gap - 1) * cellSize + cellSize + cells * cellSize > (gap + cells) * cellSize) return;
    const [width, height] = turned(cells * cellSize, 0.8 * cellSize);
    const away = pick(0, 3, -3, between(-4, 4));
    const [x, y] = turned((gap + away) * cellSize, (sign > 0 ? 1.2 : 5) * cellSize);
    const by = turned(-Math.sign(away) * pick(0.25, 0.1, 1, 50, between(0.1, 2)) * cellSize, sign * 0.4 * cellSize);
    let box = { x, y, width, height };
    const depth = () => (turned(box.x, box.y)[1] / cellSize - 3) * sign;
    for (let tick = 0; tick < 70 && depth() < 0; tick++) box = { ...box, ...moveBox(grid, box, ...by, { cellSize }) };
    must(depth() >= 0, "kept out", box, by, cellSize);
  });
});

test("a box at rest stays exactly where it is", () => {
  forRandomCases(300, ({ between, below, pick, grid: anyGrid }) => {
    const [grid, cellSize] = [anyGrid(9, 9, 0.15), pick(...CELLS)];
    const [width, height] = [pick(...SIZES) * cellSize, pick(...SIZES) * cellSize];
    const start = { x: between(0, 7) * cellSize, y: below(7) * cellSize, width, height };
    if (boxesOf(grid, grid.blocked, cellSize).some((wall) => overlaps(start, wall))) return;
    const landed = moveBox(grid, start, 0, 1e9, { cellSize });
    expect(landed.below).toBeDefined();
    expect(moveBox(grid, { ...start, ...landed }, 0, pick(1e-20, 0.01, 5), { cellSize })).toMatchObject({
      x: landed.x,
      y: landed.y,
      below: { kind: landed.below.kind },
    });
  });
});

test("a platform carries a box any way, with no jitter", () => {
  const grid = gridWhere(4, 4, () => false);
  forRandomCases(40, ({ between, below, pick }) => {
    const [cellSize, origin, gravity] = [pick(...CELLS), pick(0, 1e6), pick(0, 0.01, 3)];
    const plank = { y: origin + 0.7, width: 2 * cellSize, height: 0.3 * cellSize, oneWay: below(2) === 0 };
    let solids = [0, 2].map((x) => ({ ...plank, x: origin + x * cellSize }));
    const height = pick(...SIZES) * cellSize;
    let box = { x: origin + pick(0.5, 1.7) * cellSize, y: plank.y - height, width: 0.8 * cellSize, height };
    const offset = box.x - origin;
    for (let tick = 0; tick < 300; tick++) {
      const [byX, byY] = [0, 1].map(() => pick(0, 0.1, between(-0.2, 0.2), between(-9, 9)) * cellSize);
      const options = { cellSize, outside: "open", solids: solids.map((solid) => ({ ...solid, byX, byY })) };
      const moved = moveBox(grid, box, 0, gravity, options);
      box = { ...box, x: moved.x, y: moved.y };
      solids = solids.map((solid) => ({ ...solid, x: solid.x + byX, y: solid.y + byY }));
      must(
        moved.below?.kind === "solid" && !moved.crushed && !moved.left && !moved.right,
        "not riding",
        moved,
        options,
      );
      must(
        Math.abs(box.y + height - solids[0].y) < 1e-9 && Math.abs(box.x - solids[0].x - offset) < 1e-7,
        "adrift",
        box,
        solids,
      );
    }
  });
});

test("a box that starts in a wall is never further from a free place than it was", () => {
  forRandomCases(80, ({ between, below, grid: anyGrid }) => {
    const grid = anyGrid(6, 6, 0.5);
    const walls = boxesOf(grid, grid.blocked);
    const box = { x: between(0, 5), y: between(0, 5), width: (1 + below(4)) / 4, height: (1 + below(4)) / 4 };
    const quarters = Array.from({ length: 33 }, (_, at) => at / 4 - 1);
    const depth = ({ x, y }) => {
      const places = [x, ...quarters].flatMap((a) => [y, ...quarters].map((b) => ({ ...box, x: a, y: b })));
      const free = places.filter((place) => !walls.some((wall) => overlaps(place, wall)));
      return Math.min(...free.map((place) => Math.abs(place.x - x) + Math.abs(place.y - y)));
    };
    const moved = moveBox(grid, box, between(-2, 2), between(-2, 2), { outside: "open" });
    expect(depth(moved)).toBeLessThanOrEqual(depth(box) + 1e-8);
  });
});

/** Tiny steps, an axis at a time, each refused if it ends in a wall or crosses a one-way top. */
function creep(walls, tops, start, byX, byY, steps, order) {
  let box = start;
  for (let step = 0; step < steps; step++) {
    for (const axis of order) {
      const next = axis === "x" ? { ...box, x: box.x + byX / steps } : { ...box, y: box.y + byY / steps };
      const lands = (top) => box.y + box.height <= top.y && overlaps(next, top) && next.y > box.y;
      if (!walls.some((wall) => overlaps(next, wall)) && !tops.some(lands)) box = next;
    }
  }
  return box;
}

test("a move ends where many tiny steps do", () => {
  let [compared, deflected] = [0, 0];
  forRandomCases(400, ({ between, below, grid: anyGrid }) => {
    const grid = { ...anyGrid(7, 7, 0.15, below(5) === 0), oneWay: anyGrid(7, 7, 0.1).blocked };
    const anyBox = () => ({ x: between(0, 6), y: between(0, 6), width: between(0.2, 1.8), height: between(0.2, 1.8) });
    const [box, byX, byY, solids] = [anyBox(), between(-5, 5), between(-5, 5), grid.wrap ? [] : [anyBox()]];
    const near = (wall) =>
      overlaps(wall, {
        x: box.x + Math.min(byX, 0),
        y: box.y + Math.min(byY, 0),
        width: Math.abs(byX) + 2,
        height: Math.abs(byY) + 2,
      });
    const [walls, tops] = [
      [...boxesOf(grid, grid.blocked), ...solids].filter(near),
      boxesOf(grid, grid.oneWay).filter(near),
    ];
    if (walls.some((wall) => overlaps(box, wall))) return;
    const moved = moveBox(grid, box, byX, byY, { solids, outside: "open" });
    const apart = (a, b) => Math.abs(grid.wrap ? a - b - 7 * Math.round((a - b) / 7) : a - b);
    const agrees = (end) => apart(end.x, moved.x) < 0.03 && apart(end.y, moved.y) < 0.03;
    // Coarse steps may take the other side of a corner that is all but grazed.
    must(
      agrees(creep(walls, tops, box, byX, byY, 1000, "xy")) || agrees(creep(walls, tops, box, byX, byY, 100_000, "yx")),
      "elsewhere",
      moved,
      box,
      byX,
      byY,
      grid,
      solids,
    );
    expect(!!(moved.left || moved.right)).toBe(apart(moved.x, box.x + byX) > 1e-9);
    expect(!!(moved.above || moved.below)).toBe(apart(moved.y, box.y + byY) > 1e-9);
    compared++;
    if (moved.left || moved.right || moved.above || moved.below) deflected++;
  });
  expect(deflected).toBeGreaterThan(compared / 3);
});

test("a move reads the cells along its way, not the rectangle around it", () => {
  let reads = 0;
  const blocked = new Proxy({}, { get: (_, key) => (key === "length" ? 1000 * 1000 : ++reads && 0) });
  const moved = moveBox({ width: 1000, height: 1000, blocked }, { x: 0, y: 0, width: 1, height: 1 }, 1e300, 9e299);
  expect(moved).toMatchObject({ x: 999, y: 999 });
  expect(reads).toBeLessThan(20_000);
});
