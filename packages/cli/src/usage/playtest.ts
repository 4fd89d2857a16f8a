import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { withConfig } from "./level-files.js";
import { forceOption, formatOption, fromOneTo } from "./options.js";

export function define(program: Command): void {
  withConfig(
    withExamples(program.command("playtest"), "levels/", "levels/coast.tdl --min-lives 10 --replay win.replay.json"),
  )
    .description("have a bot search for a win on tower-defence levels")
    .argument("<paths...>", ".tdl files, folders or globs; - for standard input")
    .addOption(formatOption(["text", "json", "github"]))
    .option("--replay <out>", "where to write each win's replay: a file for one named level, otherwise a folder")
    .option("--budget <simulations>", "how many to run at most on each level (default: 3000)", fromOneTo(999_999_999))
    .option(
      "--min-lives <lives>",
      "how many a win must keep, or all on a level with fewer (default: 1)",
      fromOneTo(999_999_999),
    )
    .addOption(forceOption())
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/playtest.js")).playtest(paths, options);
    });
}
