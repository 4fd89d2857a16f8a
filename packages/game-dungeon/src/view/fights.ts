import { distance, forecast, type SeatView, type SeenCreature, type SeenMonster } from "../rules/index.js";

export interface Fight {
  readonly monster: SeenMonster;
  /** Who takes the next die, and the monster's blow. */
  readonly lead: SeenCreature;
  /** All who are at the monster's side, the lead too. */
  readonly fighters: readonly SeenCreature[];
}

export function fightsIn(view: SeatView): Fight[] {
  return view.monsters.flatMap((monster) => {
    const fighters = monster.asleep ? [] : view.creatures.filter((each) => !each.below && distance(each, monster) <= 1);
    // With nobody selected, only a fight that is on has a forecast.
    const leadId = fighters.length > 0 && forecast(view, [], monster)?.creature;
    const lead = fighters.find(({ id }) => id === leadId);
    return lead ? [{ monster, lead, fighters }] : [];
  });
}
