import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { forceOption } from "./options.js";

export function define(program: Command): void {
  withExamples(program.command("convert"), "island.ehm island.tmx", "island.tmx island.ehm")
    .description("convert a map between .ehm and Tiled's .tmj and .tmx")
    .argument("<in>", "an .ehm, or a Tiled map: .tmj, .tmx or .json")
    .argument("<out>", "an .ehm, a .tmj or a .tmx; a Tiled map's image is written beside it")
    .addOption(forceOption())
    .action(async (input, output, options) => {
      process.exitCode = await (await import("../commands/convert.js")).convert(input, output, options);
    });
}
