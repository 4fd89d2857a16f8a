import type { Cell } from "@gridcade/grid-collision";
import { distance, forecast, indexOf, isLit } from "../rules/index.js";
import { centreOf, type Frame, inSight, LAYERS, type Point } from "./frame.js";
import { monsterAt } from "./positions.js";

/** Marks each risk in the light with what the next die would come to there, so that no pointer is needed to ask. */
export function drawOdds({ surface, view, marks, fights, fraction, signScale }: Frame): void {
  function badge(cell: Cell, { x, y }: Point): void {
    const odds =
      inSight(surface, cell) && isLit(view, indexOf(view, cell)) && forecast(view, marks.selected ?? [], cell);
    if (!odds) return;
    const [left, top] = [x - 0.3 - 0.15 * signScale, y - 0.25];
    surface.sprite(`luck-${odds.luck}`, left, top, { scale: 0.36 * signScale });
    surface.sprite(`digit-plain-${odds.value + odds.knack}`, left, top, { scale: 0.6 * signScale });
  }
  surface.layer(LAYERS.signs);
  for (const thing of view.things) {
    // A mushroom does the same on any die.
    const isRisk = thing.kind !== "mushroom" && view.monsters.every((monster) => distance(monster, thing) > 0);
    if (isRisk && thing.uses > 0) badge(thing, centreOf(thing));
  }
  // In a fight, the queue itself says what the next die comes to.
  for (const monster of view.monsters)
    if (fights.every((fight) => fight.monster !== monster)) badge(monster, monsterAt(view, monster, fraction));
}
