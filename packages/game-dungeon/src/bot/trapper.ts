import { type Cell, cellAt } from "@gridcade/grid-collision";
import { nextFloat, pick, type Random } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import {
  type Card,
  type Command,
  distance,
  heartOf,
  indexOf,
  isTrap,
  least,
  legalCells,
  luckOf,
  type SeatView,
  type SeenMonster,
  TRAPPER,
} from "../rules/index.js";
import { isPassage, stepsFrom } from "./survey.js";

/** Ticks between two looks at the screen. */
const PAUSES = { easy: 60, middle: 10 } as const;
export const FULL_HAND = 3;
/** In steps: how far ahead of the flock a card is worth playing, and how far off its way. */
const AHEAD = 14;
const ASIDE = 4;
/** In cells from the flock: a monster so near is worth waking. */
const EARSHOT = { easy: 3, middle: 10 } as const;

/**
 * The easy one plays at random near the flock, and the middle one on the way to the stairs, though no trap while the
 * next die is great. Both wake what is near.
 */
export function createTrapper(strength: "easy" | "middle", random: Random): Bot<Command, SeatView> {
  const pause = PAUSES[strength];
  let lookAt = 0;
  return {
    seat: TRAPPER,
    sample(view) {
      const { hand = [], tick } = view;
      const sleeper = tick % pause === 0 && sleepersNear(view, EARSHOT[strength])[0];
      const knocks: Command[] = sleeper ? [{ type: "knock", x: sleeper.x, y: sleeper.y }] : [];
      if (view.choice || hand.length === 0 || (tick < lookAt && tick >= lookAt - pause)) return knocks;
      lookAt = tick + pause;
      return [...findPlay(view, strength, random), ...knocks];
    },
  };
}

/** The sleeping monsters that a knock could set on the flock now. A guardian would stay on its stairs. */
export function sleepersNear({ knock, choice, monsters, creatures, things }: SeatView, reach: number): SeenMonster[] {
  if (choice || knock?.readyIn !== 0) return [];
  return monsters.filter(
    (monster) =>
      monster.asleep &&
      creatures.some((creature) => !creature.below && distance(creature, monster) <= reach) &&
      !things.some((thing) => thing.kind === "stairs" && distance(thing, monster) === 0),
  );
}

/** A card that has a good place; from a full hand, any card. */
export function findPlay(view: SeatView, strength: "easy" | "middle", random: Random): Command[] {
  const { hand = [] } = view;
  const cost = appraise(view, strength, random);
  if (!cost) return [];
  const pressed = hand.length >= FULL_HAND;
  for (const card of hand) {
    if (strength === "middle" && !pressed && isTrap(card) && luckOf(view.dice[0] ?? 0) === "great") continue;
    const cells = legalCells(view, card).map((cell) => cellAt(view, cell));
    const best = least(cells, (cell) => cost(card, cell));
    if (best && (pressed || cost(card, best) <= AHEAD)) return [{ type: "place", card, ...best }];
  }
  return pressed ? [{ type: "discard", card: pick(random, hand) }] : [];
}

/** Lower for a better place. */
function appraise(
  view: SeatView,
  strength: "easy" | "middle",
  random: Random,
): ((card: Card, at: Cell) => number) | undefined {
  const heart = heartOf(view.creatures.filter(({ below }) => !below));
  const stairs = view.things.find(({ kind }) => kind === "stairs");
  if (!heart || !stairs) return undefined;
  const fromFlock = stepsFrom(view, heart);
  if (strength === "easy") return (_, at) => fromFlock(at) / 4 + nextFloat(random, 0, AHEAD);
  const toStairs = stepsFrom(view, stairs);
  return (card, at) => {
    if (card === "nest") return fromFlock(at) / 2;
    const detour = fromFlock(at) + toStairs(at) - toStairs(heart);
    // In the open, a creature is likely to pass a trap by.
    const missed = card === "lure" || isPassage(view, indexOf(view, at)) ? 0 : ASIDE;
    return fromFlock(at) / 2 + detour * 2 + missed + nextFloat(random, 0, 1.5);
  };
}
