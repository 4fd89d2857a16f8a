import { type Command, Option } from "commander";
import { withExamples } from "./examples.js";

export function define(program: Command): void {
  withExamples(program.command("new"), "my-game", "my-game --template top-down")
    .description("start a game of your own, in a new or empty folder")
    .argument("<folder>", "where to write the project; the game is named after it")
    .addOption(
      new Option("--template <name>", "what to start from")
        .choices(["platformer", "top-down", "blank"])
        .default("platformer"),
    )
    .action(async (folder, { template }) => {
      process.exitCode = (await import("../commands/new.js")).newProject(folder, template);
    });
}
