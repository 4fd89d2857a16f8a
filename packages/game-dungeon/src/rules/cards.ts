import { pick } from "@gridcade/random";
import { advanceRamp } from "@gridcade/wave-scheduler";
import type { Command } from "./commands.js";
import type { Emit } from "./events.js";
import { CARDS, TRAPPER } from "./kinds.js";
import { addMonster } from "./monsters.js";
import { TICKS_PER_SECOND, toTicks } from "./numbers.js";
import { objectionTo } from "./placing.js";
import { isLesson, type State } from "./state.js";
import { addThing } from "./stocking.js";
import { viewFor } from "./views.js";

export function dealCards(state: State, emit: Emit): void {
  const { cards, ground, numbers } = state;
  const { seconds, deck, hand } = numbers.cards;
  if (!state.trapper || isLesson(state)) return;
  const ramp = { stages: [{ score: 0, interval: seconds, size: 1 }] };
  for (const _ of advanceRamp(ramp, cards.ramp, 1 / TICKS_PER_SECOND)) {
    cards.dueAt = state.tick + toTicks(seconds);
    // A card with no place on this floor would be a blank.
    const pile = CARDS.flatMap((card) => (ground.sites[card].length > 0 ? new Array(deck[card]).fill(card) : []));
    if (cards.hand.length >= hand || pile.length === 0) continue;
    const card = pick(cards.stream, pile);
    cards.hand.push(card);
    emit({ type: "draw", card, ...ground.entrance });
  }
}

export function hastenCards(state: State, ticks: number, emit: Emit): void {
  for (let tick = 0; tick < ticks; tick++) {
    state.cards.dueAt--;
    dealCards(state, emit);
  }
}

export function playCard(state: State, command: Extract<Command, { type: "place" | "discard" }>, emit: Emit): void {
  const { hand } = state.cards;
  const { card } = command;
  if (!hand.includes(card)) return;
  if (command.type === "discard") emit({ type: "discard", card, ...state.ground.entrance });
  else {
    const at = { x: command.x, y: command.y };
    if (objectionTo(viewFor(state, TRAPPER), card, at)) return;
    if (card === "nest") addMonster(state, card, at);
    else addThing(state, card, at);
    emit({ type: "place", card, ...at });
  }
  hand.splice(hand.indexOf(card), 1);
}
