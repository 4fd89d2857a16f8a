import { defineGame, type Game } from "@gridcade/render-loop";
import { type Command, commandSchema } from "./commands.js";
import { herdDucks, incubate } from "./ducks.js";
import type { Emit, GameEvent } from "./events.js";
import { checkState } from "./invariant.js";
import { movesOf, progressOf } from "./moves.js";
import { newGame } from "./new-game.js";
import { RULES_VERSION, TICKS_PER_SECOND } from "./numbers.js";
import { movePlayer } from "./player.js";
import { quotasOf } from "./queries.js";
import { type Setup, setupSchema, worldOf } from "./setup.js";
import { restore, type Snapshot, snapshotOf, startFrom } from "./snapshot.js";
import type { State } from "./state.js";

export const eggHunter: Game<State, Command, Setup, GameEvent, State> = defineGame({
  name: "egg-hunter",
  rulesVersion: RULES_VERSION,
  ticksPerSecond: TICKS_PER_SECOND,
  schemas: { setup: setupSchema, command: commandSchema },

  /** @throws Error if a map cannot be read, or the snapshot does not fit the maps. */
  init(setup: Setup, seed): State {
    const world = worldOf(setup);
    const { snapshot } = setup;
    return snapshot ? startFrom(snapshot, world) : newGame(world, seed);
  },

  step(state: State, commands: readonly Command[], emit: Emit): void {
    if (state.outcome !== "playing") return;
    const { player } = state;
    const announce = (type: GameEvent["type"]): void => emit({ type, land: player.land, cell: player.cell });
    const hadHope = hasHope(state);
    const quotas = quotasOf(state);
    state.time++;
    movePlayer(state, commands, emit);
    for (const [index, land] of state.lands.entries()) {
      if (!land.visited) continue;
      herdDucks(state, index, emit);
      for (const incubator of land.incubators) {
        if (incubate(state, index, incubator, emit) && quotas.slice(0, -1).includes(++state.hatched)) announce("quota");
      }
    }
    if (state.hatched >= (quotas.at(-1) as number)) state.outcome = "won";
    // A map that never had a duck or an egg is there to be walked round, and is not lost at once.
    else if (hadHope && !hasHope(state)) state.outcome = "lost";
    if (state.outcome !== "playing") announce(state.outcome);
  },

  save: snapshotOf,
  load: (saved, { world }) => restore(saved as Snapshot, world),
  outcome: ({ outcome }) => (outcome === "playing" ? undefined : outcome),
  moves: movesOf,
  progress: progressOf,
  invariant: checkState,
});

function hasHope({ player, lands }: State): boolean {
  return (
    player.eggs > 0 ||
    lands.some(({ ducks, eggs, incubators }) => ducks.length + eggs.size > 0 || incubators.some((one) => one.eggs > 0))
  );
}
