// What a search needs of the game: the moves worth trying, and how near a win is.
import { cellAt } from "@gridcade/grid-collision";
import { type Command, DIRECTIONS } from "./commands.js";
import { availableAct, eggsWarming, landOf, nextHatching, quotasOf, stepsBetween } from "./queries.js";
import type { State } from "./state.js";

/** A map may have thousands of each, so only the nearest are offered. */
const GOALS = { eggs: 6, incubators: 3, vehicles: 3, passages: 4 } as const;

/** The nearest `count` of some cells of the player's map, with the steps to each as the crow flies. */
function nearest(state: State, cells: Iterable<number>, count: number): { cell: number; steps: number }[] {
  const { place } = landOf(state);
  const found: { cell: number; steps: number }[] = [];
  for (const cell of cells) {
    const steps = stepsBetween(place, state.player.cell, cell);
    if (steps === 0 || steps >= (found[count - 1]?.steps ?? Number.POSITIVE_INFINITY)) continue;
    found.splice(found.findLastIndex((other) => other.steps <= steps) + 1, 0, { cell, steps });
    found.length = Math.min(found.length, count);
  }
  return found;
}

const cellsOf = (things: readonly { readonly cell: number }[]): number[] => things.map(({ cell }) => cell);

/** Waiting, an answer, a tap on something of use, or a step. */
export function movesOf(state: State): Command[][] {
  if (state.outcome !== "playing") return [];
  const { player, question, world } = state;
  const { place, land } = landOf(state);
  const goals = [
    ...(player.eggs > 0 ? nearest(state, cellsOf(land.incubators), GOALS.incubators) : []),
    ...(player.eggs < world.numbers.basket ? nearest(state, land.eggs.keys(), GOALS.eggs) : []),
    ...nearest(state, cellsOf(land.vehicles), GOALS.vehicles),
    ...nearest(state, place.passages.keys(), GOALS.passages),
  ];
  const moves: Command[][] = [[]];
  if (availableAct(state)) moves.push([{ action: "act", pressed: true }]);
  if (question) moves.push([{ action: "decline" }]);
  for (const cell of new Set(cellsOf(goals)))
    if (cell !== player.goal) moves.push([{ action: "go-to", ...cellAt(place.shape, cell) }]);
  for (const action of DIRECTIONS) moves.push([{ action, pressed: true }]);
  return moves;
}

/**
 * Each egg that the last quota needs counts 1 in the basket, 2 in an incubator and 3 once hatched. Up to half a
 * point is for being near where the next is to be had.
 */
export function progressOf(state: State): number {
  const { player, hatched } = state;
  const { land } = landOf(state);
  const needed = Math.max(0, (quotasOf(state).at(-1) as number) - hatched);
  const warming = Math.min(needed, eggsWarming(state));
  const carried = Math.min(needed - warming, player.eggs);
  const hatching = nextHatching(state);
  const warmth = hatching ? 1 - hatching.left / hatching.seconds : 0;
  const [goal] = warming < needed ? nearest(state, carried > 0 ? cellsOf(land.incubators) : land.eggs.keys(), 1) : [];
  const steps = state.question?.kind === "deposit" ? 0 : goal?.steps;
  return 3 * hatched + 2 * warming + carried + warmth / 2 + (steps === undefined ? 0 : 0.5 / (1 + steps));
}
