import { createRandom, nextInt, pick } from "@gridcade/random";

export const STYLES = ["rooms", "caves", "maze"];

/** Legal options of every kind for a seed, often at their limits. */
export function optionsFor(seed, longestSide) {
  const random = createRandom(seed, "options");
  const side = () => nextInt(random, 16, pick(random, [19, 32, longestSide]));
  const [style, width, height] = [STYLES[seed % 3], side(), side()];
  const largest = Math.floor(Math.min(width, height) / 3);
  const roomSize = pick(random, [4, 5, 5, largest, nextInt(random, 4, largest)]);
  const most = Math.floor((width - 2) / (roomSize + 3)) * Math.floor((height - 2) / (roomSize + 3));
  const halls = style === "maze" ? pick(random, [0, most, nextInt(random, 0, most)]) : 0;
  return { seed, style, width, height, roomSize, halls, loops: pick(random, [undefined, 0, 0.3, 1]) };
}

export function openCells({ width, blocked }) {
  return [...blocked.keys()]
    .filter((cell) => !blocked[cell])
    .map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
}
