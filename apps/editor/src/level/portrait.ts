import type { MonsterKind } from "@gridcade/game-tower-defense/rules";
import type { Frame } from "@gridcade/render-loop";
import { assets } from "./assets.js";

/** The CSS that shows a monster as an element's background: far lighter than an SVG for each of a crowd. */
export function portraitStyle(kind: MonsterKind): string {
  const name = `${kind}-walk-0`;
  const { image, frames } = assets.atlasOf(name);
  const { x, y, width, height } = frames[name] as Frame;
  return [
    // CSS gives --size; a squat monster is drawn smaller, or it would dwarf the tall ones.
    `height: calc(var(--size) * ${Math.min(1, (0.9 * height) / width)})`,
    `aspect-ratio: ${width} / ${height}`,
    `background-image: url("${image.src}")`,
    `background-size: ${(100 * image.width) / width}% ${(100 * image.height) / height}%`,
    `background-position: ${(100 * x) / (image.width - width)}% ${(100 * y) / (image.height - height)}%`,
  ].join(";");
}
