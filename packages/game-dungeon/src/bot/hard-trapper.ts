import { cellAt } from "@gridcade/grid-collision";
import type { Random } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import {
  type Command,
  indexOf,
  isLit,
  isTrap,
  least,
  legalCells,
  luckOf,
  NUMBERS,
  type SeatView,
  TRAPPER,
  type TrapKind,
} from "../rules/index.js";
import { Future } from "./future.js";
import { imagine } from "./imagine.js";
import { MIDDLE } from "./shepherd.js";
import { FULL_HAND, findPlay, sleepersNear } from "./trapper.js";

/** In ticks: between two looks, how far ahead a trap is laid, and how far each fork is played. */
const PAUSE = 20;
const TRAIL = 26;
const HORIZON = 46;
/** The traps that are tried at one look, each in a fork. One more fork tries none. */
const TRIES = 2;
const EARSHOT = 10;
/** How many creatures a trap is likely to hurt; and the hearts that it must take, or it is kept for a better time. */
const TRAPS: Record<TrapKind, { readonly victims: number; readonly keep: number }> = {
  snare: { victims: 1, keep: 1.5 },
  pit: { victims: 1, keep: 2.5 },
  gas: { victims: 2.5, keep: 4 },
  boulder: { victims: 4, keep: 6 },
};

/** Plays the flock forward to see where it will tread, and on which die; then tries its traps there. */
export function createHardTrapper(random: Random): Bot<Command, SeatView> {
  let [floor, known, lit]: [number, Uint8Array, SeatView["lit"]] = [0, new Uint8Array(), []];
  let look = -1;

  /** The trapper is shown what the creatures see, so it can tell what the shepherd remembers. */
  function remember(view: SeatView): void {
    if (view.floor !== floor || known.length !== view.cells.length)
      [floor, known] = [view.floor, new Uint8Array(view.cells.length)];
    if (view.lit !== lit) for (let cell = 0; cell < known.length; cell++) if (isLit(view, cell)) known[cell] = 1;
    lit = view.lit;
  }

  return {
    seat: TRAPPER,
    sample(view) {
      remember(view);
      const { hand = [], nextCard = 0, dice } = view;
      if (view.choice || Math.floor(view.tick / PAUSE) === look) return [];
      look = Math.floor(view.tick / PAUSE);
      const sleeper = Math.min(...dice.slice(0, 2)) <= 3 && sleepersNear(view, EARSHOT)[0];
      const knocks: Command[] = sleeper ? [{ type: "knock", x: sleeper.x, y: sleeper.y }] : [];
      const pressed = hand.length >= FULL_HAND && nextCard <= PAUSE;
      const trap = findTrap(view, known, knocks, pressed);
      if (trap) return [...knocks, trap];
      // What is no trap does its work too slowly for a fork to show.
      const others = hand.filter((card) => !isTrap(card));
      if (!pressed) return [...knocks, ...findPlay({ ...view, hand: others }, "middle", random)];
      const cheapestFirst = hand.toSorted((a, b) => (isTrap(a) ? TRAPS[a].keep : 0) - (isTrap(b) ? TRAPS[b].keep : 0));
      return [...knocks, ...findPlay({ ...view, hand: cheapestFirst }, "middle", random)];
    },
  };
}

function findTrap(view: SeatView, known: Uint8Array, knocks: Command[], pressed: boolean): Command | undefined {
  const cards = [...new Set(view.hand)].filter(isTrap);
  if (cards.length === 0 || view.dice.slice(0, 2).every((die) => luckOf(die) === "great")) return undefined;
  const state = imagine(view, known, `guess ${view.tick}`);
  /** For each cell that will be trodden, soonest first: the die that a trap there would take. */
  const trail = new Map<number, number>();
  const untrapped = new Future(state, { commands: knocks }, MIDDLE).playTo(TRAIL, ({ creatures, dice }) => {
    for (const creature of creatures) {
      const cell = indexOf(view, creature);
      if (!trail.has(cell)) trail.set(cell, dice.queue[0] as number);
    }
  });
  const keep = (card: TrapKind): number => (pressed ? 0.5 : TRAPS[card].keep);
  const hopes = cards.flatMap((card) => {
    const legal = new Set(legalCells(view, card));
    const harm = (die: number): number => NUMBERS.harm[card][luckOf(die)] * TRAPS[card].victims;
    const best = least(
      [...trail].filter(([cell]) => legal.has(cell)),
      ([, die]) => -harm(die),
    );
    return best && harm(best[1]) >= keep(card) ? [{ card, cell: best[0], harm: harm(best[1]) }] : [];
  });
  if (hopes.length === 0) return undefined;
  const worth = untrapped.playTo(HORIZON).worth();
  for (const { card, cell } of hopes.toSorted((a, b) => b.harm - a.harm).slice(0, TRIES)) {
    const place: Command = { type: "place", card, ...cellAt(view, cell) };
    const trapped = new Future(state, { commands: [...knocks, place] }, MIDDLE).playTo(HORIZON);
    if (worth - trapped.worth() >= keep(card)) return place;
  }
  return undefined;
}
