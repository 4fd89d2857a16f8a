import type { Command } from "commander";
import { withExamples } from "./examples.js";

export function define(program: Command): void {
  withExamples(program.command("explain"), "decimal-comma")
    .description("say what the code of an error or a warning means, or list them all")
    .argument("[code]", "such as decimal-comma")
    .action(async (code) => {
      process.exitCode = (await import("../commands/explain.js")).explain(code);
    });
}
