import type { Command } from "commander";

/** Puts examples at the end of a command's help, and the first of them under each mistake in its usage. */
export function withExamples(command: Command, ...examples: readonly [string, ...string[]]): Command {
  const name = command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
  const lines = examples.map((words) => `gridcade ${name} ${words}`.trimEnd());
  return command
    .addHelpText("after", `\nExamples:\n  ${lines.join("\n  ")}`)
    .showHelpAfterError(`For example: ${lines[0]}\nRun gridcade ${name} --help for more.`);
}
