import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, UsageError } from "./exit.js";
import { print } from "./print.js";
import * as check from "./usage/check.js";
import * as convert from "./usage/convert.js";
import * as dungeon from "./usage/dungeon.js";
import * as explain from "./usage/explain.js";
import * as fmt from "./usage/fmt.js";
import * as inspect from "./usage/inspect.js";
import * as level from "./usage/level.js";
import * as lsp from "./usage/lsp.js";
import * as create from "./usage/new.js";
import * as playtest from "./usage/playtest.js";
import * as render from "./usage/render.js";
import * as replay from "./usage/replay.js";
import * as validate from "./usage/validate.js";

export function createProgram(): Command {
  const program = new Command("gridcade")
    .description(
      "Checks, formats, playtests, draws, converts and generates game levels, tests a game's rules, and starts a new game.",
    )
    .version(manifest.version)
    .showHelpAfterError("To check levels, run gridcade validate levels/\nRun gridcade --help for the other commands.")
    .configureOutput({ writeOut: print })
    .exitOverride();

  // `usage/` holds each command's flags; its work is in `commands/`, and is loaded only when it runs.
  const commands = [
    validate,
    explain,
    fmt,
    playtest,
    check,
    render,
    convert,
    inspect,
    replay,
    lsp,
    level,
    dungeon,
    create,
  ];
  for (const { define } of commands) define(program);
  return program;
}

/** Does what the words after `gridcade` ask, and sets the process's exit code. */
export async function runCommand(words: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(words, { from: "user" });
  } catch (error) {
    if (error instanceof UsageError) process.stderr.write(`gridcade: ${error.message}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  }
}
