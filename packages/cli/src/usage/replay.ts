import type { Command } from "commander";
import { withExamples } from "./examples.js";
import { formatOption, gameOption } from "./options.js";

export function define(program: Command): void {
  const replay = program
    .command("replay")
    .description("work with recorded games")
    .showHelpAfterError("For example: gridcade replay verify win.replay.json");
  withExamples(replay.command("verify"), "win.replay.json", "replays/ --game src/game.ts")
    .description("run a replay again, and check that it goes as recorded")
    .argument("<paths...>", "replays saved by the games or by playtest, or folders of them")
    .addOption(gameOption())
    .addOption(formatOption(["text", "json", "github", "sarif", "junit"]))
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/replay-verify.js")).replayVerify(paths, options);
    });
}
