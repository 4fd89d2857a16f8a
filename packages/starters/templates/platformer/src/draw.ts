import type { Box } from "@gridcade/grid-collision";
import { lerp, type Surface } from "@gridcade/render-loop";
import { drawMap, type MapObject } from "@gridcade/tilemap";
import { HERO, type Hero, isStanding, type State } from "./game";
import { placeOf } from "./world";

/** Where a hero's feet are, `fraction` of the way from the last tick to this one. */
export function feetOf(hero: Hero, fraction: number): { x: number; y: number } {
  return {
    x: lerp(hero.previousX, hero.x, fraction) + HERO.width / 2,
    y: lerp(hero.previousY, hero.y, fraction) + HERO.height,
  };
}

/** Each is a tag of `art/sprites.json`. */
function poseOf(hero: Hero): string {
  if (isStanding(hero)) return hero.speedX === 0 ? "idle" : "run";
  return hero.speedY < 0 ? "jump" : "fall";
}

export function draw(surface: Surface, { world, tick, heroes, gone }: State, fraction: number): void {
  const now = tick - 1 + fraction;
  const remains = ({ id }: Pick<MapObject, "id">) => !gone.includes(id);
  // A sprite's anchor is the middle of its bottom edge.
  const stand = (name: string, { x, y, width, height }: Box, flip = false) =>
    surface.sprite(name, x + width / 2, y + height, { flip });

  drawMap(surface, world.map);
  stand("flag", world.flag);
  for (const gem of world.gems.filter(remains)) stand("gem", gem);
  for (const lift of world.lifts) {
    const { x, y, width } = placeOf(lift, now);
    surface.sprite("lift-left", x + 8, y + 16);
    surface.sprite("lift-right", x + width - 8, y + 16);
  }
  for (const beetle of world.beetles.filter(remains)) {
    const place = placeOf(beetle, now);
    stand("beetle", place, placeOf(beetle, now + 1).x < place.x);
  }
  for (const hero of heroes) {
    const { x, y } = feetOf(hero, fraction);
    if (hero.lives > 0) surface.sprite(poseOf(hero), x, y, { flip: hero.facing < 0 });
  }
}

/** The game of a friend who has sent a link. */
export function drawGhost(surface: Surface, { heroes: [hero] }: State, fraction: number): void {
  const { x, y } = feetOf(hero, fraction);
  surface.sprite(poseOf(hero), x, y, { flip: hero.facing < 0, alpha: 0.45 });
}
