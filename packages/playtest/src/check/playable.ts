import { Inspector, isOver } from "./inspector.js";
import { isOffered, NO_OFFER } from "./moves.js";
import { attempt, type Rules } from "./rules.js";
import { type Commands, type Script, WAIT } from "./script.js";

/** The script up to the game's end. A move that is not offered becomes waiting; where that is not, its tick is dropped. */
export function playable(rules: Rules, { seed, ticks }: Script, keepsToMoves: boolean): Commands[] {
  const { seats } = rules;
  const inspector = new Inspector(rules, () => {});
  const kept: Commands[] = [];
  attempt(() => {
    const branch = rules.start(seed);
    for (let commands of ticks) {
      const outcomes = seats.map((seat) => inspector.outcome(branch, seat));
      if (isOver(outcomes)) return;
      let isPlayable = true;
      for (const seat of keepsToMoves ? seats : []) {
        const offer = outcomes[seat] ? NO_OFFER : inspector.offer(branch, seat);
        if (isOffered(commands, seat, offer)) continue;
        commands = commands.filter((command) => command.seat !== seat);
        isPlayable &&= isOffered(WAIT, seat, offer);
      }
      if (!isPlayable) continue;
      kept.push(commands);
      rules.step(branch, commands);
    }
  });
  return kept;
}
