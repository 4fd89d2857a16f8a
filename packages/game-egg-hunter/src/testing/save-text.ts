import { hashState } from "@gridcade/render-loop";
import { eggHunter, type SavedGame, type State } from "../rules/index.js";

/** The text of an `egg-hunter/save` record, which the game reads and does not write. */
export function saveText(state: State, maps: SavedGame["maps"]): string {
  const game = {
    maps: maps.map(({ name, hash }) => ({ name, hash })),
    numbers: state.world.numbers,
    snapshot: eggHunter.save(state),
  };
  const checksum = hashState(game);
  return JSON.stringify({ format: "gridcade-egg-hunter-save", version: 1, rulesVersion: 1, checksum, game });
}
