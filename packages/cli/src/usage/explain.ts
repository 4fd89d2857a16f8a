import type { Command } from "commander";

export function define(program: Command): void {
  program
    .command("explain")
    .description("say what a code of validate means, or list them all")
    .argument("[code]", "such as decimal-comma")
    .action(async (code) => {
      process.exitCode = (await import("../commands/explain.js")).explain(code);
    });
}
