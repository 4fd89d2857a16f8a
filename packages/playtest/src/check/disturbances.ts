import { createRandom } from "@gridcade/random";
import { Inspector, isOver } from "./inspector.js";
import { randomPlayer } from "./random-player.js";
import { attempt, type Branch, type Query, type Rules, Thrown } from "./rules.js";
import { type Commands, nthSeed, type Script } from "./script.js";
import type { Disturbance } from "./trace.js";

/** `init` may be slow, so a play has about this many moments at which another game starts. */
const NEW_GAMES = 6;
const FORK_EVERY = 12;

function isTimeForNewGame(tick: number, { ticks: { length } }: Script): boolean {
  return tick % Math.ceil(length / NEW_GAMES) === 0 || tick >= length - 1;
}

/** What another branch throws is not of the play that is being compared, and ends only that branch. */
function playOn(rules: Rules, branch: Branch, { ticks }: Script, until = ticks.length): Branch {
  attempt(() => {
    while (branch.tick < Math.min(until, ticks.length)) rules.step(branch, ticks[branch.tick] as Commands);
  });
  return branch;
}

/** Gives a function that steps a branch by random moves, and tells whether it can go on. */
function strayPlayer(rules: Rules, { seed }: Script): (branch: Branch) => boolean {
  const random = createRandom(seed, "stray");
  const inspector = new Inspector(rules, () => {});
  let players: ReturnType<typeof randomPlayer>[] = [];
  let last: Branch | undefined;
  return (branch) => {
    if (branch !== last) [last, players] = [branch, rules.seats.map((seat) => randomPlayer(random, seat))];
    const outcomes = rules.seats.map((seat) => inspector.outcome(branch, seat));
    if (isOver(outcomes)) return false;
    const commands = players.flatMap((play, seat) => (outcomes[seat] ? [] : play(inspector.offer(branch, seat))));
    return !(attempt(() => rules.step(branch, commands)) instanceof Thrown);
  };
}

export function asking(rules: Rules, query: Query): Disturbance {
  return (branch) => {
    for (const seat of rules.seats) attempt(() => rules.ask(branch, query, seat));
    return branch;
  };
}

/** Other games are played in the same process: the same play beforehand, and others alongside, of other seeds. */
export function otherGames(rules: Rules, script: Script): Disturbance {
  const stray = strayPlayer(rules, script);
  let other: Branch | Thrown | undefined;
  return (branch) => {
    const { tick } = branch;
    if (tick === 0) attempt(() => playOn(rules, rules.start(script.seed), script));
    else if (isTimeForNewGame(tick, script)) other = attempt(() => rules.start(nthSeed(script.seed, tick)));
    if (other && (other instanceof Thrown || !stray(other))) other = undefined;
    return branch;
  };
}

/**
 * Forks are played alongside: one strays, and one keeps ahead in the same play, so that it is the first to take
 * whatever the play takes. With `asFork`, the play itself goes on in a fork, as forks may share more with each other.
 */
export function otherForks(rules: Rules, script: Script, asFork: boolean): Disturbance {
  const stray = strayPlayer(rules, script);
  let [leader, straying]: (Branch | undefined)[] = [];
  let due = 0;
  return (given, isSampled) => {
    const { tick } = given;
    let branch = given;
    if (isSampled && tick >= due) {
      due = tick + Math.min(FORK_EVERY, script.ticks.length >> 2);
      if (asFork) branch = rules.fork(branch);
      if (tick === 0 && !asFork) playOn(rules, rules.fork(branch), script);
      leader = rules.fork(branch);
      straying = asFork ? undefined : rules.fork(branch);
    }
    if (leader) playOn(rules, leader, script, tick + 2);
    if (straying && !stray(straying)) straying = undefined;
    return branch;
  };
}

/** The game is saved at each sample, and goes on from a load around a new game, as from a snapshot. */
export function reloading(rules: Rules, script: Script): Disturbance {
  let fresh: Branch | undefined;
  let isDue = true;
  return (branch, isSampled) => {
    isDue ||= isTimeForNewGame(branch.tick, script);
    if (!isSampled) return branch;
    const saved = rules.sample(branch);
    if (isDue || !fresh) [fresh, isDue] = [rules.start(script.seed), false];
    return rules.load(saved, fresh, branch.tick);
  };
}

/** The game is loaded around a later state of the same play, as in a rewind. */
export function rewinding(rules: Rules, script: Script): Disturbance {
  const { length } = script.ticks;
  let dues = [0, length >> 1];
  return (branch, isSampled) => {
    if (!isSampled || !dues.some((due) => due <= branch.tick)) return branch;
    dues = dues.filter((due) => due > branch.tick);
    const saved = rules.sample(branch);
    return rules.load(saved, playOn(rules, rules.start(script.seed), script), branch.tick);
  };
}
