import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { withConfig } from "./level-files.js";
import { forceOption, fromOneTo, levelOption } from "./options.js";

export function define(program: Command): void {
  withConfig(
    withExamples(
      program.command("render"),
      "levels/coast.tdl --output coast.png",
      "world.ldtk --level Cave --output cave.png",
      "levels/ maps/ --output pictures/ --max-size 1024",
    ),
  )
    .description("draw .tdl levels, .ehm maps, Tiled maps and LDtk levels as PNG pictures")
    .argument("<paths...>", "files, folders or globs; - for standard input")
    .requiredOption("-o, --output <path>", "a .png for one file, or a folder")
    .addOption(levelOption())
    .option("--tile-size <px>", "a tile's width (default: 64 for a level, its own for a map)", fromOneTo(256))
    .option(
      "--max-size <px>",
      "scale down to this longest side (default: 4096 for a level; a map past 16384 gets 8192)",
      fromOneTo(32_768),
    )
    .addOption(forceOption())
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/render.js")).render(paths, options);
    });
}
