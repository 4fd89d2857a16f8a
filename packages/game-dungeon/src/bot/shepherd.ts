import type { Cell } from "@gridcade/grid-collision";
import type { Bot } from "@gridcade/render-loop";
import { type Command, distance, frontierOf, least, type SeatView, SHEPHERD } from "../rules/index.js";
import { answer, findBend } from "./bending.js";
import {
  findBurn,
  findChore,
  findErrand,
  findFight,
  findWayDown,
  orderTo,
  type Plan,
  type Scene,
  sceneOf,
} from "./plans.js";

export interface Temper {
  /** Ticks between two looks at the screen. */
  readonly pause: number;
  /** Steps that it will go to burn a die. */
  readonly burnReach: number;
  /** The hearts that must hang on a bad die for it to spend a charge. */
  readonly stake: number;
  readonly doesChores?: boolean;
}

export const EASY: Temper = { pause: 14, burnReach: -1, stake: 1 };
export const MIDDLE: Temper = { pause: 6, burnReach: 9, stake: 3 };

/** Keeps its flock together, explores, takes what is worth the walk, and burns a bad die when a mushroom is near. */
export function createShepherd({ pause, burnReach, stake, doesChores }: Temper): Bot<Command, SeatView> {
  let lookAt = 0;
  let frontier: (Cell & { readonly floor: number }) | undefined;
  let last: Plan | undefined;

  function explore({ view, steps }: Scene): Plan | undefined {
    if (view.explore) return { x: 0, y: 0, target: "dark" };
    // Leaning to where it was going keeps it from dithering between two ways.
    const before = frontier?.floor === view.floor ? frontier : undefined;
    const edge = least(frontierOf(view), (cell) => steps(cell) + (before ? distance(cell, before) / 2 : 0));
    frontier = edge && { ...edge, floor: view.floor };
    return edge && { ...edge, target: "floor" };
  }

  function orders(scene: Scene): Command[] {
    const fight = findFight(scene);
    const chore = doesChores && !fight ? findChore(scene) : undefined;
    const wanted = fight ?? chore ?? findErrand(scene, burnReach) ?? findWayDown(scene) ?? explore(scene);
    const plan = (!fight && findBurn(scene, wanted, burnReach)) || wanted;
    if (!plan) return [];

    const isNew = !last || distance(last, plan) > 0 || last.target !== plan.target;
    last = plan;
    const busy = scene.flock.some(({ working }) => working && distance(working, plan) === 0);
    const astray = scene.flock.some(({ intent }) => intent !== "obey" && intent !== "fight");
    if (!isNew && (plan.target === "monster" ? !astray : busy || !astray)) return [];
    return orderTo(scene, plan);
  }

  return {
    seat: SHEPHERD,
    sample(view) {
      if (view.tick < lookAt && view.tick >= lookAt - pause) return [];
      lookAt = view.tick + pause;
      if (view.choice) return answer(view.choice, view.floor);
      const scene = view.lastCall === undefined && sceneOf(view);
      return scene ? [...findBend(view, pause, stake), ...orders(scene)] : [];
    },
  };
}
