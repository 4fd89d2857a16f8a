import type { CommandRun, Run } from "@gridcade/render-loop";

/** A game from its first tick: its commands as a replay holds them, and how long it goes on. */
export interface Play<Command> {
  readonly commands: readonly CommandRun<Command>[];
  readonly ticks: number;
}

/** Steps a new run to the end of a play. */
export function playThrough<Command>(run: Run<unknown, Command, unknown, unknown>, play: Play<Command>): void {
  for (const [first, count, commands] of play.commands) {
    while (run.tick < first - 1) run.step();
    // A copy, as the rules may keep a command in the state and change it.
    for (let done = 0; done < count; done++) run.step(structuredClone(commands));
  }
  while (run.tick < play.ticks) run.step();
}
