import { chance, nextInt, type Random } from "@gridcade/random";
import type { Bot } from "@gridcade/render-loop";
import { copyJson } from "./copy.js";
import { NO_OFFER } from "./moves.js";
import { randomPlayer } from "./random-player.js";
import type { Rules } from "./rules.js";
import { type Commands, WAIT } from "./script.js";
import type { Driver } from "./watch.js";

export interface Walk {
  /** What is played first. */
  readonly opening?: readonly Commands[];
  /** Seats that have none are played at random. */
  readonly bots?: readonly Bot<object>[];
  /** The chance on each tick that a bot's seat is played at random for a moment. */
  readonly slips?: number;
  /** Waits wherever that is offered. */
  readonly isIdle?: boolean;
  /** Changes its input often, with no favourites. */
  readonly isThorough?: boolean;
  /** After the opening. */
  readonly ticks: number;
  /** It stops when the rules have spent this much in all. */
  readonly limit: number;
}

const LONGEST_SLIP = 20;

export function driverOf(rules: Rules, random: Random, walk: Walk): Driver {
  const { opening = [], bots = [], slips = 0, isIdle, isThorough, ticks, limit } = walk;
  const players = rules.seats.map((seat) => randomPlayer(random, seat, isThorough));
  let slipEnds = 0;
  return ({ tick }, offers, views) => {
    if (tick < opening.length) return opening[tick];
    if (tick >= opening.length + ticks || rules.spent >= limit) return undefined;
    if (slips > 0 && chance(random, slips)) slipEnds = tick + nextInt(random, 1, LONGEST_SLIP);
    let commands = WAIT;
    for (const [seat, play] of players.entries()) {
      const offer = offers[seat] ?? NO_OFFER;
      let own: Commands | undefined;
      // A bot is asked even while it slips, as it may keep a memory.
      for (const bot of bots) {
        // There is no view when `viewFor` has thrown.
        if (bot.seat !== seat || views[seat] === undefined) continue;
        const given = bot.sample(views[seat], tick) ?? [];
        own = [...(own ?? []), ...given.map((command) => ({ ...copyJson(command), seat }))];
      }
      if (isIdle && offer.moves.some(({ length }) => length === 0)) own = WAIT;
      if (!own || tick < slipEnds) own = play(offer);
      if (own.length > 0) commands = commands.length > 0 ? [...commands, ...own] : own;
    }
    return commands;
  };
}
