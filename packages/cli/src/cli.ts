#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, UsageError } from "./exit.js";

const formatOption = (): Option =>
  new Option("--format <format>", "how to write the result").choices(["text", "json"]).default("text");

const program = new Command("gridcade")
  .description("Checks game levels and replays.")
  .version(manifest.version)
  .showHelpAfterError("Run gridcade --help for the commands.")
  .exitOverride();

program
  .command("validate")
  .description("report every error and warning in levels")
  .argument("<paths...>", "files, folders or globs")
  .addOption(formatOption())
  .action(async (paths, options) => {
    process.exitCode = await (await import("./commands/validate.js")).validate(paths, options);
  });

program
  .command("inspect")
  .description("describe a level or a map")
  .argument("<file>", "a .tdl level or an .ehm map")
  .addOption(formatOption())
  .action(async (file, options) => {
    process.exitCode = await (await import("./commands/inspect.js")).inspect(file, options);
  });

program
  .command("replay")
  .description("work with recorded games")
  .command("verify")
  .description("run a replay again, and check that it goes as recorded")
  .argument("<file>", "a replay saved by one of the games")
  .addOption(formatOption())
  .action(async (file, options) => {
    process.exitCode = await (await import("./commands/replay-verify.js")).replayVerify(file, options);
  });

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) process.stderr.write(`gridcade: ${error.message}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.usage;
}
