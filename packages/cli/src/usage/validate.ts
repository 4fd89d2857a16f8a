import type { Command } from "commander";
import { formatOption } from "./options.js";

export function define(program: Command): void {
  program
    .command("validate")
    .description("report every error and warning in levels")
    .argument("<paths...>", "files, folders or globs")
    .addOption(formatOption())
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/validate.js")).validate(paths, options);
    });
}
