import { defineGame, type Game, type Seed } from "@gridcade/render-loop";
import { faultOfThrow } from "./fault.js";
import { Inspector, isOver } from "./inspector.js";
import { attempt, type Branch, type Rules, Thrown, type TrappedCall } from "./rules.js";

/** NaN seldom goes away, so a larger state is not looked through on every tick. */
const VALUES_A_TICK = 40;

/** By the game's `save` and `load`, or by copies of the whole state. */
export type Forking = "save" | "whole";

interface Inspected {
  readonly branch: Branch;
  outcomes: readonly (string | undefined)[];
  /** Its `step` has thrown, or it holds NaN. */
  isDeadEnd: boolean;
}

export type InspectedGame = Game<Inspected, object>;

/**
 * The game as the explorer is given it: each tick is inspected, and throws if it shows something for which `isNew`
 * holds. `alarm` then has the causes of that. What is already known only ends the branch, or is passed over.
 */
export function inspectedGame(
  rules: Rules,
  seed: Seed,
  forking: Forking,
  isNew: (causes: readonly string[]) => boolean,
): { game: InspectedGame; alarm: readonly string[] } {
  const { seats } = rules;
  const alarm: string[] = [];
  const trapped = new Map<string, TrappedCall>();
  const inspector = new Inspector(rules, ({ causes }) => notice(causes));
  let [steps, due, trapsSeen] = [0, 0, 0];
  let start: unknown;
  let nanIsEverywhere = false;

  function notice(causes: readonly string[]): void {
    if (!isNew(causes)) return;
    alarm.push(...causes);
    throw new Error("a fault to look into");
  }

  const outcomesOf = (branch: Branch): Inspected["outcomes"] => seats.map((seat) => inspector.outcome(branch, seat));
  const inspected = (branch: Branch): Inspected => ({ branch, outcomes: outcomesOf(branch), isDeadEnd: false });

  function inspect(state: Inspected): void {
    const { branch } = state;
    state.outcomes = outcomesOf(branch);
    // After an alarm the explorer plays its way again, to see at which tick it comes.
    if (++steps >= due || alarm.length > 0 || isOver(state.outcomes)) {
      const before = rules.values;
      const hasNan = inspector.scan(branch, start).length > 0;
      nanIsEverywhere ||= hasNan && steps === 1;
      state.isDeadEnd = hasNan && !nanIsEverywhere;
      due = steps + Math.ceil((rules.values - before) / VALUES_A_TICK);
      if (rules.game.viewFor) for (const seat of seats) inspector.viewFor(branch, seat);
    }
    if (!state.isDeadEnd) inspector.invariant(branch);
    if (trapped.size === trapsSeen) return;
    // It is forgotten, so that the alarm comes on the same tick when the way is played again.
    for (const name of trapped.keys()) if (isNew([name]) && trapped.delete(name)) notice([name]);
    trapsSeen = trapped.size;
  }

  rules.trapped = trapped;
  const game = defineGame<Inspected, object>({
    ticksPerSecond: rules.game.ticksPerSecond,
    seats: seats.length,
    init() {
      const branch = rules.start(seed);
      start ??= rules.sample(branch);
      return inspected(branch);
    },
    step(state, commands) {
      const thrown = attempt(() => rules.step(state.branch, commands));
      if (!(thrown instanceof Thrown)) return inspect(state);
      state.isDeadEnd = true;
      notice(faultOfThrow(thrown).causes);
    },
    save: ({ branch }) => (forking === "whole" ? branch.state : rules.ask(branch, "save")),
    load: (saved, { branch }) =>
      inspected(forking === "whole" ? { seed, state: saved, tick: 0 } : rules.load(saved, branch, 0)),
    outcome({ outcomes, isDeadEnd }) {
      if (outcomes.includes("won") && !isDeadEnd) return "won";
      return isDeadEnd || isOver(outcomes) ? "lost" : undefined;
    },
    moves: ({ branch, outcomes }, seat) => (outcomes[seat] ? [] : inspector.offer(branch, seat).moves),
    ...(rules.game.progress && { progress: ({ branch }: Inspected) => inspector.progress(branch, 0) }),
  });
  return { game, alarm };
}
