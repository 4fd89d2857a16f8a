import { type Cell, cellAt } from "@gridcade/grid-collision";
import { nextFloat, pick, type Random } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import {
  type Card,
  type Command,
  distance,
  least,
  legalCells,
  NUMBERS,
  type SeatView,
  type ThingKind,
  TRAPPER,
} from "../rules/index.js";
import type { Strength } from "./strengths.js";
import { heartOf, stepsFrom } from "./survey.js";

/** Ticks between two looks at the screen. */
const PAUSES: Record<Strength, number> = { easy: 60, middle: 10, hard: 3 };
const FULL_HAND = 3;
/** In steps: how far ahead of the flock a card is worth playing, and how far off its way. */
const AHEAD = 14;
const ASIDE = 4;
const HALTS: readonly ThingKind[] = ["door", "rubble", "chest", "shrine", "cage"];
const HEAVY: readonly Card[] = ["pit", "boulder", "gas"];

/**
 * The easy one plays at random near the flock. The middle one plays on the way to the stairs. The hard one also keeps
 * a heavy card for a low die, and plays where its traps will not be spotted.
 */
export function createTrapper(strength: Strength, random: Random): Bot<Command, SeatView> {
  const pause = PAUSES[strength];
  let lookAt = 0;
  return {
    seat: TRAPPER,
    sample(view) {
      const { hand = [], tick, dice } = view;
      if (hand.length === 0 || (tick < lookAt && tick >= lookAt - pause)) return [];
      lookAt = tick + pause;
      const cost = appraise(view, strength, random);
      if (!cost) return [];
      const pressed = hand.length >= FULL_HAND;
      for (const card of hand) {
        const untimely = strength === "hard" && !pressed && HEAVY.includes(card) && (dice[0] ?? 0) > 3;
        if (untimely) continue;
        const cells = legalCells(view, card).map((cell) => cellAt(view, cell));
        const best = least(cells, (cell) => cost(card, cell));
        if (best && (pressed || cost(card, best) <= AHEAD)) return [{ type: "place", card, ...best }];
      }
      return pressed ? [{ type: "discard", card: pick(random, hand) } satisfies Command] : [];
    },
  };
}

/** Lower for a better place. */
function appraise(view: SeatView, strength: Strength, random: Random): ((card: Card, at: Cell) => number) | undefined {
  const heart = heartOf(view.creatures.filter(({ below }) => !below));
  const stairs = view.things.find(({ kind }) => kind === "stairs");
  if (!heart || !stairs) return undefined;
  const fromFlock = stepsFrom(view, [heart]);
  if (strength === "easy") return (_, at) => fromFlock(at) / 4 + nextFloat(random, 0, AHEAD);
  const toStairs = stepsFrom(view, [stairs]);
  const { width, cells } = view;
  // Where the flock will stand about, a tinker has time to spot a trap.
  const halts =
    strength === "hard"
      ? [...view.monsters, ...view.things.filter(({ kind, uses }) => uses > 0 && HALTS.includes(kind))]
      : [];
  return (card, at) => {
    if (card === "nest") return fromFlock(at) / 2;
    const detour = fromFlock(at) + toStairs(at) - toStairs(heart);
    const cell = at.y * width + at.x;
    const walls = [1, -1, width, -width].filter((side) => cells[cell + side] === "#").length;
    // In the open, a creature is likely to pass a trap by.
    const missed = card === "lure" || walls >= 2 ? 0 : ASIDE;
    const spotted = card !== "lure" && halts.some((halt) => distance(halt, at) <= NUMBERS.spotting.reach) ? ASIDE : 0;
    return (
      fromFlock(at) / (strength === "hard" ? 5 : 2) +
      detour * 2 +
      missed +
      spotted +
      nextFloat(random, 0, strength === "hard" ? 0.5 : 1.5)
    );
  };
}
