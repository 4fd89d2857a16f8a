import type { Command } from "commander";

export function define(program: Command): void {
  program
    .command("convert")
    .description("convert a map between .ehm and Tiled's .tmj and .tmx")
    .argument("<in>", "an .ehm, or a Tiled map: .tmj, .tmx or .json")
    .argument("<out>", "an .ehm, a .tmj or a .tmx; a Tiled map's image is written beside it")
    .action(async (input, output) => {
      process.exitCode = await (await import("../commands/convert.js")).convert(input, output);
    });
}
