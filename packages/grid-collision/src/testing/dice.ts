import fc from "fast-check";

/** Checks a property on cases that it draws for itself, evenly: fast-check's own doubles crowd around 0. */
export function forRandomCases(numRuns, check) {
  const rolls = fc.infiniteStream(fc.noBias(fc.nat(2 ** 30 - 1)));
  const property = fc.property(rolls, (stream) => {
    const between = (low, high) => low + (stream.next().value / 2 ** 30) * (high - low);
    const below = (count) => Math.floor(between(0, count));
    const grid = (width, height, walls, wrap = false) => {
      const blocked = Array.from({ length: width * height }, () => +(between(0, 1) < walls));
      return { width, height, wrap, blocked };
    };
    check({ between, below, grid, pick: (...choices) => choices[below(choices.length)] });
  });
  fc.assert(property, { seed: 1, numRuns });
}

/** Each marked cell as a box; on a grid that wraps, with its copies all round. */
export function boxesOf({ width, height, wrap }, marks, cellWidth = 1, cellHeight = cellWidth) {
  const laps = wrap ? [-2, -1, 0, 1, 2] : [0];
  const boxes = [];
  marks.forEach((marked, index) => {
    for (const across of marked ? laps : []) {
      for (const down of laps) {
        const [column, row] = [(index % width) + across * width, Math.floor(index / width) + down * height];
        boxes.push({ x: column * cellWidth, y: row * cellHeight, width: cellWidth, height: cellHeight });
      }
    }
  });
  return boxes;
}
