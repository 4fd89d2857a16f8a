import { cellAt } from "@gridcade/grid-collision";
import type { Bot } from "@gridcade/render-loop";
import {
  bendsIn,
  type Command,
  distance,
  forecastUnderWay,
  indexOf,
  least,
  type SeatView,
  SHEPHERD,
  thinOut,
} from "../rules/index.js";
import { Caution } from "./caution.js";
import { Future, type Option } from "./future.js";
import { imagine } from "./imagine.js";
import { findFight, findMushroom, orderTo, type Scene, sceneOf } from "./plans.js";
import { createShepherd, type Temper } from "./shepherd.js";

/** How it plays between two forks, and in them. It spends charges only on what a fork has shown. */
const HABIT: Temper = { pause: 3, burnReach: 11, stake: Number.POSITIVE_INFINITY, doesChores: true };
const IN_FORKS: Temper = { ...HABIT, pause: 6 };
/** The forks of one decision, and the ticks that each is played for. */
const MOST_FORKS = 6;
const HORIZON = 45;
/** In hearts: what a charge is worth if it is kept, and what any other departure from habit must gain. */
const CHARGE = 2.5;
const FUSS = 0.75;

/**
 * Goes by habit, and lets its tinkers search each passage. When a poor die is about to be taken, a fight is coming or
 * gas is out, it plays each way out forward in a fork, and takes the best.
 */
export function createHardShepherd(): Bot<Command, SeatView> {
  const habit = createShepherd(HABIT);
  const caution = new Caution();
  let holdUntil = 0;
  let weighed = "";

  return {
    seat: SHEPHERD,
    sample(view, tick) {
      caution.watch(view);
      const scene = !view.choice && view.lastCall === undefined && sceneOf(view);
      if (!scene) return habit.sample(view, tick);
      const crisis = crisisIn(scene);
      // Each is weighed once a die.
      const occasion = `${crisis} ${view.diceTaken}`;
      const best = crisis && occasion !== weighed ? weigh(scene, crisis) : undefined;
      if (crisis) weighed = occasion;
      if (best?.hold) holdUntil = view.tick + best.hold;
      const bends = best?.commands ?? [];
      if (view.tick < holdUntil && holdUntil - view.tick <= HORIZON) return [...bends];

      const orders = habit.sample(view, tick) ?? [];
      const waiting = view.gas.length > 0 || findFight(scene) ? [] : caution.whoShouldWait(view);
      const halts = waiting
        .filter(
          ({ goal, intent, x, y }) => orders.length > 0 || (intent === "obey" && goal && distance(goal, { x, y }) > 0),
        )
        .map(({ id, x, y }): Command => ({ type: "order", creatures: [id], x, y }));
      return [...bends, ...orders, ...halts];
    },
  };
}

type Crisis = "die" | "gas" | "fight";

function crisisIn(scene: Scene): Crisis | undefined {
  const { view, flock } = scene;
  const risk = forecastUnderWay(view);
  if (risk && risk.ticks <= 2 && (risk.on === "mushroom" ? view.relics?.banked : risk.luck !== "great")) return "die";
  if (flock.some((creature) => view.gas.includes(indexOf(view, creature)))) return "gas";
  return !risk && (view.dice[0] ?? 6) <= 2 && findFight(scene) ? "fight" : undefined;
}

function optionsIn(scene: Scene, crisis: Crisis): Option[] {
  const { view, steps } = scene;
  if (crisis === "gas") {
    const clear = [...view.cells].flatMap((sign, cell) =>
      sign === "." && !view.gas.includes(cell) ? [cellAt(view, cell)] : [],
    );
    // Some way past the edge of the gas, so that the whole flock gets out.
    const refuges = clear.filter((cell) => view.gas.every((gassed) => distance(cellAt(view, gassed), cell) > 2));
    return thinOut(
      refuges.toSorted((a, b) => steps(a) - steps(b)),
      2,
    ).map((refuge) => ({
      commands: orderTo(scene, { ...refuge, target: "floor" }),
      hold: HORIZON,
    }));
  }
  if (crisis === "fight") {
    const mushroom = findMushroom(scene, 6);
    return mushroom ? [{ commands: orderTo(scene, mushroom), hold: 6 + 3 * steps(mushroom) }] : [];
  }
  return bendsIn(view).map((bend) => ({ commands: [bend] }));
}

function weigh(scene: Scene, crisis: Crisis): Option | undefined {
  const { view } = scene;
  const options = optionsIn(scene, crisis).slice(0, MOST_FORKS - 1);
  if (options.length === 0) return undefined;
  const known = new Uint8Array(view.cells.length).map((_, cell) => Number(view.cells[cell] !== " "));
  const state = imagine(view, known, `guess ${view.tick}`);
  // Charges are worth less as the floors run out.
  const charge = view.floor === view.floors ? CHARGE / 2 : CHARGE;
  return least([{ commands: [] }, ...options], (option: Option) => {
    const [first] = option.commands;
    const banked = view.relics?.banked ?? 0;
    // A low die is well out of the bank, and a high one is well in it.
    const price = !first ? 0 : option.hold ? FUSS : first.type === "unbank" ? (banked - 3) / 2 : charge;
    const rerolls = first?.type === "reroll";
    const future = new Future(state, rerolls ? { commands: [] } : option, IN_FORKS);
    // One guess at a reroll would be a toss of a coin, so it is taken to give a middling die.
    if (rerolls) future.state.dice.queue[0] = 3;
    return price - future.playTo(HORIZON).worth();
  });
}
