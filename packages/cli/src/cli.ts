#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT, UsageError } from "./exit.js";

const formatOption = (): Option =>
  new Option("--format <format>", "how to write the result").choices(["text", "json"]).default("text");

function decimal(text: string): number {
  if (!/^-?(\d+|\d*\.\d+)$/.test(text)) throw new InvalidArgumentError("It takes a number, such as 40 or 0.5.");
  return Number(text);
}

const program = new Command("gridcade")
  .description("Checks game levels and replays, and generates dungeons.")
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

program
  .command("dungeon")
  .description("generate a dungeon and print it")
  .option("--seed <seed>", "any text or number (default: a random one, told on standard error)")
  .addOption(new Option("--style <style>", "what to dig").choices(["rooms", "caves", "maze"]).default("rooms"))
  .option("--width <cells>", "16 to 2048", decimal, 79)
  .option("--height <cells>", "16 to 2048", decimal, 23)
  .option("--loops <share>", "0 to 1: how many short cuts to dig (default: 0.4, and 0 in a maze)", decimal)
  .option("--room-size <cells>", "the usual side of a room (default: 5)", decimal)
  .option("--halls <count>", "open halls in a maze (default: 0)", decimal)
  .addOption(formatOption())
  .action(async (options) => {
    process.exitCode = (await import("./commands/dungeon.js")).dungeon(options);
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
