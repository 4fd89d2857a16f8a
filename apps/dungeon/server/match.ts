import { randomBytes } from "node:crypto";
import { createBot } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  dungeon,
  eventsFor,
  type GameEvent,
  NUMBERS,
  type Seat,
  type SeatView,
  viewFor,
} from "@gridcade/game-dungeon/rules";
import { type Bot, createRun, encodeReplay, type Seated, sampleInputs } from "@gridcade/render-loop";
import type { Settings } from "./settings.js";

/** The state stays in here: all that comes out before the end is what one seat may see. */
export interface Match {
  isOver(): boolean;
  /** For the next tick. */
  give(seat: Seat, command: Command): void;
  handToBot(seat: Seat): void;
  step(): void;
  view(seat: Seat): SeatView;
  /** Those of the last step. */
  events(seat: Seat): GameEvent[];
  /** Nothing until the match is over, as it holds the seed. */
  replay(): string | undefined;
}

/** `count` is the match's number in its room, from 1. */
export function startMatch(settings: Settings, count: number): Match {
  const { numbers = NUMBERS } = settings;
  const fixed = settings.seed && (count === 1 ? settings.seed : `${settings.seed}-${count}`);
  // Too many to try against the map and the dice that a player has seen.
  const seed = fixed || randomBytes(16).toString("hex");
  const run = createRun(dungeon, { setup: { numbers, trapper: true, lesson: false }, seed, record: true });
  const { state } = run;
  const bots = new Map<Seat, Bot<Command, SeatView>>();
  const given: Seated<Command>[] = [];
  let events: GameEvent[] = [];
  let replay: string | undefined;

  const match: Match = {
    isOver: () => state.outcome !== "playing",
    give(seat, command) {
      given.push({ ...command, seat });
    },
    handToBot(seat) {
      bots.set(seat, createBot(seat, "middle", seed));
    },
    step() {
      events = run.step([...given.splice(0), ...sampleInputs(dungeon, [...bots.values()], state, run.tick)]);
      if (match.isOver()) replay = encodeReplay(run.replay());
    },
    view: (seat) => viewFor(state, seat),
    events: (seat) => eventsFor(state, seat, events),
    replay: () => replay,
  };
  return match;
}
