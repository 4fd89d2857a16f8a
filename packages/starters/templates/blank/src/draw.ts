import type { Surface } from "@gridcade/render-loop";
import { FIELD, type State } from "./game";

export function draw(surface: Surface, { hero, coins }: State): void {
  surface.rect(0, 0, FIELD.width, FIELD.height, "#2d3554");
  for (const { x, y } of coins) surface.circle(x, y, 8, "#ffd23c");
  surface.circle(hero.x, hero.y, 12, "#2fbf9c");
}
