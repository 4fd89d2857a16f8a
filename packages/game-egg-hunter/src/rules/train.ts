import { landOf } from "./queries.js";
import { NONE, type State } from "./state.js";
import { ALL_WAYS, canEnter, nextCell } from "./steps.js";
import type { Traveller } from "./travel.js";

/**
 * A train that has been started follows its track round every bend. At a junction it takes the direction pressed
 * last, or else goes straight on, or else stops; it also stops at the end of the line.
 */
export function driveTrain(state: State, traveller: Traveller, pressed: number, held: number): void {
  const { player } = state;
  const { place, land } = landOf(state);
  const tracks = ALL_WAYS.filter((way) => place.bare.train.canEnter(nextCell(place, player.cell, way)));
  const steer = player.wish === NONE ? held : player.wish;
  const stopped = player.heading === NONE;
  const ahead = tracks.filter((way) => way !== (player.heading + 2) % 4);

  if (tracks.includes(pressed)) {
    player.heading = pressed;
  } else if (stopped) {
    // Only a fresh press steps out, so that a key held to the end of the line leaves the player aboard.
    if (pressed !== NONE) traveller.walk(pressed);
    else if (tracks.includes(held) && player.wish === held) player.heading = held;
  } else if (ahead.length > 1 && ahead.includes(steer)) {
    player.heading = steer;
  } else if (!ahead.includes(player.heading)) {
    player.heading = ahead.length === 1 ? (ahead[0] as number) : NONE;
  }
  if (player.heading === NONE) {
    player.wish = NONE;
    return;
  }
  // A press steers once.
  if (player.wish === player.heading) player.wish = NONE;
  // It waits for a duck on the line.
  if (canEnter(place, land, "train", nextCell(place, player.cell, player.heading))) traveller.step(player.heading);
}
