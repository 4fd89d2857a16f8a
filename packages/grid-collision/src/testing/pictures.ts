import fc from "fast-check";

const rowsOf = (picture) => picture.trim().split(/\s+/);

/** "#" is closed, and a digit is a cost. */
export function gridOf(picture, wrap = false) {
  const rows = rowsOf(picture);
  const signs = [...rows.join("")];
  const [width, height] = [rows[0].length, rows.length];
  const costs = signs.some((sign) => /\d/.test(sign)) ? signs.map((sign) => Number(sign) || 1) : undefined;
  const where = (sign) => ({ x: signs.indexOf(sign) % width, y: Math.floor(signs.indexOf(sign) / width) });
  const marking = (isMarked) => rows.map((row, y) => [...row].map((sign, x) => (isMarked(x, y) ? "*" : sign)).join(""));
  return { width, height, wrap, blocked: signs.map((sign) => +(sign === "#")), costs, where, marking };
}

export const picture = rowsOf;

export const anyGrid = fc
  .record({
    width: fc.integer({ min: 1, max: 14 }),
    height: fc.integer({ min: 1, max: 14 }),
    wrap: fc.boolean(),
    walls: fc.nat(4),
  })
  .chain(({ width, height, wrap, walls }) => {
    const cells = (value) => fc.array(value, { minLength: width * height, maxLength: width * height });
    const costs = fc.option(cells(fc.integer({ min: 1, max: 9 })), { nil: undefined, freq: 2 });
    const blocked = cells(fc.noBias(fc.nat(9)).map((roll) => +(roll < walls)));
    return fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      wrap: fc.constant(wrap),
      blocked,
      costs,
    });
  });

/** The steps out of a cell with their costs, worked out in the plainest way. */
export function plainSteps({ width, height, wrap, blocked, costs }, cell, diagonal) {
  const at = (byX, byY) => {
    const [x, y] = [(cell % width) + byX, Math.floor(cell / width) + byY];
    const index = wrap ? ((y + height) % height) * width + ((x + width) % width) : y * width + x;
    return (wrap || (x >= 0 && y >= 0 && x < width && y < height)) && !blocked[index] ? index : undefined;
  };
  const steps = [];
  for (const byX of [-1, 0, 1]) {
    for (const byY of [-1, 0, 1]) {
      const slanted = byX !== 0 && byY !== 0;
      if (
        at(byX, byY) === undefined ||
        (slanted && (!diagonal || at(byX, 0) === undefined || at(0, byY) === undefined))
      )
        continue;
      steps.push([at(byX, byY), (slanted ? Math.SQRT2 : 1) * (costs?.[at(byX, byY)] ?? 1)]);
    }
  }
  return steps;
}

/** The cost from a cell to every other, by relaxing steps until nothing improves. */
export function plainCosts(grid, start, diagonal) {
  const best = grid.blocked.map((closed, cell) => (cell === start && !closed ? 0 : Number.POSITIVE_INFINITY));
  for (const todo = grid.blocked[start] ? [] : [start]; todo.length > 0; ) {
    const cell = todo.shift();
    for (const [next, cost] of plainSteps(grid, cell, diagonal)) {
      if (best[cell] + cost >= best[next] - 1e-9) continue;
      best[next] = best[cell] + cost;
      todo.push(next);
    }
  }
  return best;
}
