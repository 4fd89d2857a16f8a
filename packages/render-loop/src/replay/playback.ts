import type { Game } from "../game.js";
import { hashState } from "../state/hash.js";
import { fromTaggedJson } from "../state/tagged-json.js";
import { copyJson } from "./recordable.js";
import { chainCommands, checkpoint } from "./recording.js";
import { commandsAt, hashAt, type Replay } from "./replay.js";

/** A replay being run again. */
export interface Playback<State, Event> {
  state: State;
  tick: number;
  /** The commands so far, hashed. */
  chain: string;
  step(): Event[];
  /** False when the replay holds a hash for this tick, and it is not that of the state; or, at 0, of the setup. */
  matches(): boolean;
}

export function hasOwnSetup({ setup, setupHash }: Replay): boolean {
  return setupHash === undefined || setupHash === hashState(setup);
}

export function startPlayback<State, Command, Setup, Event>(
  game: Game<State, Command, Setup, Event>,
  replay: Replay<Command, Setup>,
): Playback<State, Event> {
  const first = game.init(structuredClone(replay.setup), replay.seed, replay.rulesVersion);
  return {
    state: replay.start ? game.load(fromTaggedJson(replay.start.state), first) : first,
    tick: 0,
    chain: "",
    step() {
      const events: Event[] = [];
      const commands = commandsAt(replay, ++this.tick);
      // A copy, as the rules may keep a command in the state and change it.
      game.step(this.state, copyJson(commands), (event) => events.push(event));
      this.chain = chainCommands(this.chain, this.tick, commands);
      return events;
    },
    matches() {
      if (this.tick === 0 && !hasOwnSetup(replay)) return false;
      const recorded = hashAt(replay, this.tick);
      return recorded === undefined || recorded === checkpoint(this.chain, game.save(this.state));
    },
  };
}
