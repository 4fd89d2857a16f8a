import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { withLevelFiles } from "./level-files.js";
import { count } from "./options.js";

export function define(program: Command): void {
  withLevelFiles(withExamples(program.command("validate"), "levels/", "levels/ maps/ --format github --max-warnings 0"))
    .description("report every error and warning in .tdl levels, .ehm maps, Tiled maps and LDtk projects")
    .option("--max-warnings <count>", "fail with more warnings than this", count)
    .option("--portable", "make an error of all that the original games would refuse")
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/validate.js")).validate(paths, options);
    });
}
