import type { Command } from "commander";
import { formatOption } from "./options.js";

export function define(program: Command): void {
  program
    .command("replay")
    .description("work with recorded games")
    .command("verify")
    .description("run a replay again, and check that it goes as recorded")
    .argument("<file>", "a replay saved by one of the games")
    .addOption(formatOption())
    .action(async (file, options) => {
      process.exitCode = await (await import("../commands/replay-verify.js")).replayVerify(file, options);
    });
}
