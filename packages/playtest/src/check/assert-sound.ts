import { printable } from "@gridcade/diagnostics";
import type { CommandRun } from "@gridcade/render-loop";
import { type CheckOptions, check, type Definition } from "./check.js";
import type { Finding } from "./finding.js";

const MOST_RUNS = 12;

/**
 * Checks a game in a test. Warnings alone do not fail it.
 *
 * @throws Error that lists every finding, with the inputs that lead to it.
 * @example test("the rules are sound", () => assertSound(game, { setup: level }));
 */
export function assertSound<State, Command, Setup, Event, SeatView = State>(
  game: Definition<State, Command, Setup, Event, SeatView>,
  options?: CheckOptions<NoInfer<Command>, NoInfer<Setup>, NoInfer<SeatView>>,
): void {
  const { ok, findings } = check(game, options);
  if (ok) return;
  const count = findings.length === 1 ? "1 finding" : `${findings.length} findings`;
  throw new Error([`${game.name ?? "the game"} is not sound: ${count}`, ...findings.map(describe)].join("\n\n"));
}

function describe({ severity, code, message, source, hint, seed, commands }: Finding): string {
  const inputs = commands.slice(0, MOST_RUNS).map(describeRun);
  if (commands.length > MOST_RUNS) inputs.push(`    and ${commands.length - MOST_RUNS} more`);
  return [
    `${severity} ${code}: ${message}`,
    ...(source ? [`  in ${source}`] : []),
    `  seed ${JSON.stringify(seed)}, ${inputs.length > 0 ? "with these inputs:" : "with no input"}`,
    ...inputs,
    ...(hint ? [`  hint: ${hint}`] : []),
  ]
    .map(printable)
    .join("\n");
}

function describeRun([first, count, commands]: CommandRun<unknown>): string {
  const when = count === 1 ? `tick ${first}` : `ticks ${first} to ${first + count - 1}`;
  return `    ${when}: ${commands.map((command) => JSON.stringify(command)).join(" ")}`;
}
