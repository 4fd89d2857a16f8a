import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { withConfig } from "./level-files.js";
import { forceOption, formatOption, fromOneTo, gameOption, levelOption, seedOption } from "./options.js";

export function define(program: Command): void {
  withConfig(
    withExamples(program.command("check"), "--game src/game.ts levels/", "--game src/game.ts --replay faults/"),
  )
    .description("play your own game in many ways, and report crashes and rules that are not deterministic")
    .argument("[paths...]", "the game's levels: files, folders or globs; - for standard input")
    .addOption(gameOption())
    .addOption(levelOption())
    .addOption(formatOption(["text", "json", "github", "sarif", "junit"]))
    .option("--replay <out>", "where to write the findings' replays: a file for one named level, otherwise a folder")
    .option("--budget <ticks>", "the most to spend on each level", fromOneTo(999_999_999_999))
    .addOption(seedOption())
    .addOption(forceOption())
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/check.js")).check(paths, options);
    });
}
