import { type Command, Option } from "commander";
import { withExamples } from "./examples.js";
import { formatOption } from "./options.js";

export function define(program: Command): void {
  withExamples(program.command("inspect"), "levels/coast.tdl", "maps/island.ehm --format json")
    .description("describe a level or a map")
    .argument("<file>", "a .tdl level, an .ehm map, a Tiled map (.tmx, .tmj) or an LDtk project (.ldtk)")
    .addOption(formatOption())
    .addOption(
      new Option("--fingerprint", "print only a hash of what affects play, as replay verify gives it").conflicts(
        "format",
      ),
    )
    .action(async (file, options) => {
      process.exitCode = await (await import("../commands/inspect.js")).inspect(file, options);
    });
}
