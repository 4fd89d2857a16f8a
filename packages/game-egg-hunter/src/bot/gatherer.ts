import { cellAt, findRegions } from "@gridcade/grid-collision";
import type { Bot } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import { landOf, nearestCell } from "../rules/queries.js";
import { NONE, type State } from "../rules/state.js";
import { ALL_WAYS, nextCell } from "../rules/steps.js";

const BASKETFUL = 4;
const TICKS_BETWEEN_TAPS = 15;

/** Plays on foot by tapping, as a player would: the nearest egg, and now and then the nearest incubator. */
export function createGatherer(): Bot<Command, State> {
  const regionsByLand: Int32Array[] = [];
  return {
    seat: 0,
    sample(state, tick) {
      const { player } = state;
      if (state.question?.kind === "deposit") return [{ action: "act", pressed: true }];
      if (player.goal !== NONE || tick % TICKS_BETWEEN_TAPS !== 0) return [];
      const { place, land } = landOf(state);
      const regions =
        regionsByLand[player.land] ?? findRegions({ ...place.shape, blocked: place.bare.foot.blocked() }).labels;
      regionsByLand[player.land] = regions;
      const home = regions[player.cell];
      const inReach = (cell: number): boolean =>
        cell !== player.cell && ALL_WAYS.some((way) => regions[nextCell(place, cell, way)] === home);
      const egg = nearestCell(place, player.cell, [...land.eggs.keys()].filter(inReach));
      const incubator = nearestCell(place, player.cell, land.incubators.map(({ cell }) => cell).filter(inReach));
      const goal = player.eggs >= BASKETFUL || (egg === undefined && player.eggs > 0) ? incubator : egg;
      return goal === undefined ? [] : [{ action: "go-to", ...cellAt(place.shape, goal) }];
    },
  };
}
