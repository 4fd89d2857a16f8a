import { createRandom, type Random } from "@gridcade/random";
import type { Moment, Player } from "../play/player.js";
import { below, RandomHand } from "../play/random-hand.js";
import { stride } from "../play/stride.js";
import type { Course } from "./course.js";
import { follow } from "./follow.js";

const SLIPS = 40;
const TICKS_TO_RECOVER = 12_000;
/** A player is taken to slip for one tick in five. */
const TICKS_A_SLIPPED_TICK = 5;
/** What a slip that can be made good costs, beside one that cannot. */
const NUISANCE = 0.02;

/** In ticks: how long a slip lasts, and how far past it the win must be joined again. */
const REAL_TIME = { slip: 12, margin: 30 } as const;
const BOARD = { slip: 3, margin: 1 } as const;

function recovers(player: Player, course: Course, tick: number, random: Random): boolean {
  const { isBoard } = course.reader;
  const { slip, margin } = isBoard ? BOARD : REAL_TIME;
  player.returnTo(course.moments[tick] as Moment);
  while (player.tick < tick + slip && !player.outcome)
    stride(player, below(random, player.offer().count), isBoard ? 1 : tick + slip - player.tick);
  if (player.outcome) return player.outcome === "won";
  return follow(player, course, {
    from: player.mark(player.pack()),
    reached: tick,
    goal: tick + slip + margin,
    lastTick: Number.MAX_SAFE_INTEGER,
    allowance: TICKS_TO_RECOVER,
    greed: 3,
  });
}

/** From 0 to 1: how much longer than the win a game can last, as when there is a time limit, up to twice as long. */
function timeToSpare(player: Player, ticks: number, random: Random): number {
  let longest = 0;
  for (let game = 0; game < 4; game++) {
    const hand = new RandomHand(random, [1, 8]);
    player.returnTo(player.start);
    while (player.tick < 2 * ticks && !player.outcome) {
      const waiting = game === 0 ? player.offer().waiting() : -1;
      player.step(waiting < 0 ? hand.next(player.offer()) : waiting);
    }
    if (player.outcome !== "won") longest = Math.max(longest, player.tick);
  }
  // Games that all end before the win does were lost to something else than time.
  return longest < ticks ? 1 : longest / ticks - 1;
}

/** From 0 to 1: the fewer slips along a win can be made good, the longer it is, and the less time is left, the lower. */
export function spareOf(player: Player, course: Course): number {
  const random = createRandom(0, "slips");
  const ticks = course.moments.length;
  let fatal = 0;
  for (let slip = 0; slip < SLIPS; slip++)
    if (!recovers(player, course, Math.floor(((slip + 0.5) * ticks) / SLIPS), random)) fatal++;
  const slipsInAGame = ticks / TICKS_A_SLIPPED_TICK / (course.reader.isBoard ? BOARD : REAL_TIME).slip;
  return (0.4 + 0.6 * timeToSpare(player, ticks, random)) / (1 + slipsInAGame * (fatal / SLIPS + NUISANCE));
}
