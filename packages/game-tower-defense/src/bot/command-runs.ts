import type { CommandRun } from "@gridcade/render-loop";
import type { Command } from "../rules/commands.js";
import type { Played } from "./details.js";

/** A replay holds a thousand commands a tick, of which one may be a `hold`. */
const MOST_ORDERS_A_TICK = 999;

/** A game's orders as a replay holds them. Where one tick has too many, they are given during a pause. */
export function commandRunsOf({ orders, time: end }: Played): { commands: CommandRun<Command>[]; ticks: number } {
  const commands: [number, number, (Command & { seat: number })[]][] = [];
  let held = 0;
  for (const { time, order } of orders) {
    if (time >= end) break;
    const [tick, , given = []] = commands.at(-1) ?? [];
    if (tick === time + held + 1 && given.length === MOST_ORDERS_A_TICK) {
      given.push({ seat: 0, type: "hold" });
      held++;
    }
    if (tick === time + held + 1) given.push({ seat: 0, ...order });
    else commands.push([time + held + 1, 1, [{ seat: 0, ...order }]]);
  }
  return { commands, ticks: end + held };
}
