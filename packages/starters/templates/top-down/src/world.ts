import { generateDungeon } from "@gridcade/dungeon-gen";
import { createDistanceField, createFieldOfView, createPathfinder } from "@gridcade/grid-collision";

/** A file of `levels/`. The same numbers always dig the same crypt. */
export interface Level {
  readonly title?: string;
  readonly seed: string;
  readonly style: "rooms" | "caves" | "maze";
  readonly width: number;
  readonly height: number;
  readonly gems: number;
  readonly guards: number;
}

/** What is worked out from a level, and never changes. All is in cells. */
export type World = ReturnType<typeof buildWorld>;

export function buildWorld({ seed, style, width, height, gems: gemCount }: Level) {
  const crypt = generateDungeon({ seed, style, width, height, loops: 0.9 });
  const stepsTo = (goal: { x: number; y: number }) => {
    const field = createDistanceField(crypt);
    field.compute([goal]);
    return field.distances;
  };
  const fromEntrance = stepsTo(crypt.entrance);
  const walk = ({ x, y }: { x: number; y: number }) => fromEntrance[y * width + x];
  // The middles of the rooms, the furthest first. Gems lie in them, and guards go from one to another.
  const posts = crypt.rooms
    .map(({ centre }) => centre)
    .filter((centre) => walk(centre) > 0)
    .sort((one, other) => walk(other) - walk(one));
  const gems = posts.filter(({ x, y }) => x !== crypt.exit.x || y !== crypt.exit.y).slice(0, gemCount);
  return {
    crypt,
    posts,
    gems,
    stepsToGems: gems.map(stepsTo),
    stepsToExit: stepsTo(crypt.exit),
    paths: createPathfinder(crypt),
    sight: createFieldOfView(crypt),
  };
}
