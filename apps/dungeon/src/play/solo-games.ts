import { STRENGTHS } from "@gridcade/game-dungeon/bot";
import {
  type Command,
  FLOCK_NAMES,
  type FlockName,
  type Setup,
  SHEPHERD,
  setupFor,
  TRAPPER,
} from "@gridcade/game-dungeon/rules";
import { pickOfToday, type Rival, randomSeed, type Shared, seedOfToday } from "@gridcade/game-kit";
import { app } from "../app.js";
import { progress } from "../progress.js";
import { DAILY_SLOT, type Details, SLOT } from "../saves.js";

export const DAILY_RIVAL = "middle";

interface Start {
  readonly setup: Setup;
  readonly seed: string;
  readonly details: Details;
}

/** Where a game against a bot comes from. */
export interface SoloGame {
  readonly kind: "own" | "daily" | "shared";
  readonly slot: string;
  /** The seed that the slot's game must have, or be set aside. */
  readonly seed?: string;
  /** The sender's game, to race. */
  readonly race?: Rival<Command, Setup>;
  start(): Start;
}

function startOf(seed: string, seating: Omit<Details, "floor" | "seed">, flock: FlockName): Start {
  const { seat, rival, coaching } = seating;
  const lesson = seat === SHEPHERD && coaching === true;
  const setup = setupFor({ trapper: rival !== "none", lesson, flock: lesson ? "motley" : flock, timed: false });
  return { setup: { ...setup, rival }, seed, details: { ...seating, seed, floor: 1 } };
}

/** As chosen on the title. A seed in the address, as in #/play/42, gives the same dungeon and dice each time. */
export function ownGame(seed?: string): SoloGame {
  function start(): Start {
    const { seat, rival, flock } = progress.peek();
    return startOf(seed ?? randomSeed(), { seat, rival, coaching: app.route.peek()[0] === "lesson" }, flock);
  }
  return { kind: "own", slot: SLOT, seed, start };
}

export function flockOfToday(): FlockName {
  return pickOfToday(FLOCK_NAMES) as FlockName;
}

export function dailyGame(): SoloGame {
  const start = (): Start => startOf(seedOfToday(), { seat: SHEPHERD, rival: DAILY_RIVAL }, flockOfToday());
  return { kind: "daily", slot: DAILY_SLOT, seed: seedOfToday(), start };
}

export function sharedGame({ slot, setup, seed: given, seat, rival: race }: Shared<Command, Setup>): SoloGame {
  const needsBot = setup.trapper || seat === TRAPPER;
  const rival = needsBot ? (STRENGTHS.find((each) => each === setup.rival) ?? "middle") : "none";
  function start(): Start {
    const seed = String(given ?? randomSeed());
    return { setup, seed, details: { seat: seat === TRAPPER ? TRAPPER : SHEPHERD, rival, seed, floor: 1 } };
  }
  return { kind: "shared", slot, race, start };
}
