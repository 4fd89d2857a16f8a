import { type Command, Option } from "commander";
import { withExamples } from "./examples.js";
import { withLevelFiles } from "./level-files.js";

export function define(program: Command): void {
  withLevelFiles(withExamples(program.command("fmt"), "levels/", "levels/ --check", "levels/coast.tdl --stdout"))
    .description("rewrite .tdl levels in canonical form")
    .option("--check", "write nothing, and fail if a level would change")
    .addOption(new Option("--stdout", "print one level's canonical form, and leave its file").conflicts("check"))
    .option("--portable", "also drop comments and blank lines, which Age of Tower cannot read")
    .option("--encoding <label>", "read levels that are not UTF-8 or UTF-16 in this encoding, such as windows-1252")
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/fmt.js")).fmt(paths, options);
    });
}
