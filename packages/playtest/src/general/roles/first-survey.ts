import { createRandom } from "@gridcade/random";
import type { Moment, Player } from "../play/player.js";
import { below } from "../play/random-hand.js";
import { Survey } from "./survey.js";

const PROBES = 200;

/** Probes about the start of a level, for at most so many ticks. It stops at a win, and leaves the player there. */
export function firstSurvey(player: Player, ticks: number): Survey {
  const random = createRandom(0, "survey");
  const survey = new Survey(player, random);
  const moments: Moment[] = [player.start];
  const until = player.spent + ticks;
  for (let probe = 0; probe < PROBES && player.spent < until && player.outcome !== "won"; probe++) {
    // Most often from one of the latest, to get away from the start.
    const back = below(random, below(random, 4) === 0 ? moments.length : Math.min(3, moments.length));
    survey.probe(moments.at(-1 - back) as Moment);
    if (!player.outcome) moments.push(player.mark(player.pack()));
  }
  return survey;
}
