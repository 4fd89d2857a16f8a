import { type Command, InvalidArgumentError } from "commander";

function pixelsUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It takes a whole number of pixels, from 1 to ${most}.`);
  };
}

export function define(program: Command): void {
  program
    .command("render")
    .description("draw levels and maps as PNG pictures")
    .argument("<paths...>", "files, folders or globs; - for standard input")
    .requiredOption("-o, --output <path>", "a .png for one file, or a folder")
    .option("--tile-size <px>", "a tile's width (default: 64 for a level, its own for a map)", pixelsUpTo(256))
    .option(
      "--max-size <px>",
      "scale down to this longest side (default: 4096 for a level, 16384 for a map)",
      pixelsUpTo(32_768),
    )
    .option("--config <file>", "use this config file, and not the nearest one")
    .option("--no-config", "use no config file")
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/render.js")).render(paths, options);
    });
}
