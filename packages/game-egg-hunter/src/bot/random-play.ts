import { chance, pick, type Random } from "@gridcade/random";
import { DIRECTIONS } from "../rules/commands.js";
import type { Playthrough } from "./playthrough.js";

/**
 * Presses keys at random, one a step, until the game is over or has lasted `ticks`. On a cramped map it finds what no
 * route foresees: a vehicle to move out of the way, or a duck that makes a passage come out elsewhere.
 */
export function playAtRandom(game: Playthrough, random: Random, ticks: number): void {
  const { state } = game;
  while (!game.isOver && game.ticks < ticks) {
    if (state.player.stepLeft > 1) game.tick();
    else if (chance(random, state.question ? 0.8 : 0.1)) game.tick({ action: "act", pressed: true });
    else game.tick({ action: pick(random, DIRECTIONS), pressed: true });
  }
}
