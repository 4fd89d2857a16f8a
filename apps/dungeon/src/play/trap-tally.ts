import { type Command, dungeon, isTrap, type Setup } from "@gridcade/game-dungeon/rules";
import { type Replay, verifyReplay } from "@gridcade/render-loop";

/** What became of the traps that the trapper laid. */
export interface TrapTally {
  laid: number;
  /** Sprung, on a die that let them hurt. */
  bit: number;
  /** They met a high die, or were made safe. */
  foiled: number;
}

/** It is read from the replay, so a resumed game and a room's are counted in full. */
export function tallyTraps(replay: Replay<Command, Setup>): TrapTally {
  const tally = { laid: 0, bit: 0, foiled: 0 };
  const waiting = new Set<string>();
  let isHigh = false;
  const step: typeof dungeon.step = (state, commands) =>
    dungeon.step(state, commands, (event) => {
      const place = `${state.floor.number} ${event.x} ${event.y}`;
      if (event.type === "die") isHigh = event.luck === "great";
      else if (event.type === "place" && isTrap(event.card)) {
        waiting.add(place);
        tally.laid++;
      } else if ((event.type === "disarm" || isTrap(event.type)) && waiting.delete(place))
        tally[event.type === "disarm" || isHigh ? "foiled" : "bit"]++;
    });
  verifyReplay({ ...dungeon, step }, replay);
  return tally;
}
