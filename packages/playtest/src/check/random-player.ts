import { chance, nextFloat, pick, type Random } from "@gridcade/random";
import type { Move } from "../game.js";
import { isSameJson } from "../same-json.js";
import { type Offer, seated } from "./moves.js";
import { type Commands, WAIT } from "./script.js";

/** How many ticks an input is held on average. A player keeps to one of these. */
const HOLDS = [1, 1, 3, 3, 8, 20, 60, 400];
/** In a longer list, moves that differ only in their numbers are of one kind, so that 500 places do not drown one act. */
const FEW = 16;

/**
 * Plays one seat at random. Each player has a pace and favourite moves of its own, as play that is even in every
 * game seldom gets far in any direction. A thorough one has neither, and soon tries every move.
 */
export function randomPlayer(random: Random, seat: number, isThorough = false): (offer: Offer) => Commands {
  const hold = isThorough ? 2 : pick(random, HOLDS);
  const isEven = isThorough || chance(random, 0.25);
  const weights = new Map<string, number>();
  let held: { move: Move; commands: Commands; among: readonly Move[] } | undefined;
  let sorted: { moves: readonly Move[]; kinds: { weight: number; moves: Move[] }[] } | undefined;

  function weightOf(kind: string): number {
    const liking = nextFloat(random);
    if (!weights.has(kind)) weights.set(kind, isEven ? 1 : 0.002 + liking * liking * liking);
    return weights.get(kind) as number;
  }

  function choose(moves: readonly Move[]): Move {
    if (sorted?.moves !== moves) {
      const kinds = new Map<string, Move[]>();
      for (const move of moves) {
        const kind = moves.length > FEW ? kindOf(move) : JSON.stringify(move);
        if (!kinds.get(kind)?.push(move)) kinds.set(kind, [move]);
      }
      sorted = { moves, kinds: Array.from(kinds, ([kind, some]) => ({ weight: weightOf(kind), moves: some })) };
    }
    let left = nextFloat(random) * sorted.kinds.reduce((sum, { weight }) => sum + weight, 0);
    for (const kind of sorted.kinds) {
      left -= kind.weight;
      if (left < 0) return pick(random, kind.moves);
    }
    return pick(random, moves);
  }

  return ({ moves }) => {
    if (moves.length === 0) return WAIT;
    const last = held?.move;
    const isOpen = held?.among === moves || moves.some((move) => isSameJson(move, last));
    if (!held || !isOpen || chance(random, 1 / hold)) {
      const move = choose(moves);
      held = { move, commands: seated(move, seat), among: moves };
    }
    return held.commands;
  };
}

function kindOf(move: Move): string {
  let kind = "";
  for (const command of move)
    for (const [key, value] of Object.entries(command)) kind += typeof value === "string" ? `${value},` : `${key},`;
  return kind;
}
