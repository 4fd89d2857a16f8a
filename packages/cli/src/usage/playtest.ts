import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { withConfig } from "./level-files.js";
import { forceOption, formatOption, fromOneTo, gameOption, levelOption, seedOption } from "./options.js";

export function define(program: Command): void {
  withConfig(
    withExamples(
      program.command("playtest"),
      "levels/",
      "levels/coast.tdl --min-lives 10 --replay win.replay.json",
      "--game src/game.ts levels/ --replay replays/",
    ),
  )
    .description("have a bot search for a win on .tdl levels, .ehm maps, or the levels of your own game")
    .argument("[paths...]", "files, folders or globs; - for standard input")
    .addOption(gameOption().conflicts("minLives"))
    .addOption(levelOption())
    .addOption(formatOption(["text", "json", "github"]))
    .option("--replay <out>", "where to write each win's replay: a file for one named level, otherwise a folder")
    .option(
      "--budget <count>",
      "the most to spend on each level: simulations on a .tdl, and ticks on any other",
      fromOneTo(999_999_999_999),
    )
    .addOption(seedOption())
    .option(
      "--jobs <count>",
      "the most threads that search a level of your own game (default: one a core)",
      fromOneTo(1024),
    )
    .option(
      "--min-lives <lives>",
      "how many a win on a .tdl must keep, or all on a level with fewer (default: 1)",
      fromOneTo(999_999_999),
    )
    .addOption(forceOption())
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/playtest.js")).playtest(paths, options);
    });
}
