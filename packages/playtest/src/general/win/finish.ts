import { createRandom } from "@gridcade/random";
import type { Play } from "../../play.js";
import { RulesError } from "../../rules-error.js";
import { blaming } from "../play/blame.js";
import { type Level, type Moment, Player } from "../play/player.js";
import { runStraight } from "../play/straight-run.js";
import type { Route } from "../play/trails.js";
import { FeatureReader } from "../roles/features.js";
import { Survey } from "../roles/survey.js";
import { Course } from "./course.js";
import { follow } from "./follow.js";
import { spareOf } from "./spare.js";
import { trim } from "./trim.js";

const GRAIN = 6;
const PROBES = 80;
/** What shortening may spend: so many ticks for each of the win's, up to a limit. */
const SHORTENING = { aTick: 1500, most: 1_500_000 } as const;
const UNFAITHFUL = "a win that was found from saved states does not play again from the start; `check` finds why";

function playOf(level: Level, route: Route): Play<unknown> {
  const { outcome, ...play } = runStraight(level, route);
  if (outcome !== "won") throw new RulesError("load", play, new Error(UNFAITHFUL));
  return play;
}

/** By what the slots do along the win, so that the result is the same whichever search found it. */
function readerAlong(player: Player, route: Route): FeatureReader {
  const moments: Moment[] = [];
  player.returnTo(player.start);
  for (const move of route) {
    while (moments.length <= (PROBES * player.tick) / route.length) moments.push(player.mark(player.pack()));
    player.step(move);
  }
  const survey = new Survey(player, createRandom(0, "survey"));
  for (const moment of moments) survey.probe(moment);
  return new FeatureReader(player.packer.slots, survey, GRAIN);
}

function shorten(player: Player, reader: FeatureReader, found: Route): Route {
  const allowance = Math.min(SHORTENING.most, SHORTENING.aTick * found.length);
  const until = player.spent + 0.75 * allowance;
  let route = found;
  for (const greed of [3, 1.5]) {
    const errand = {
      from: player.start,
      reached: 0,
      goal: Number.POSITIVE_INFINITY,
      lastTick: route.length - 1,
      greed,
    };
    const course = new Course(player, reader, route);
    if (follow(player, course, { ...errand, allowance: until - player.spent })) route = player.route();
  }
  return trim(player, route, allowance / 4);
}

/**
 * Shortens a win, and measures what it has to spare.
 *
 * @throws RulesError if it does not win from the start.
 */
export function finishWin(level: Level, found: Route, isShortest: boolean): { play: Play<unknown>; spare: number } {
  playOf(level, found);
  const player = new Player(level);
  const { route, spare } = blaming(player, () => {
    const reader = readerAlong(player, found);
    const route = isShortest ? found : shorten(player, reader, found);
    return { route, spare: spareOf(player, new Course(player, reader, route)) };
  });
  return { play: playOf(level, route), spare };
}
