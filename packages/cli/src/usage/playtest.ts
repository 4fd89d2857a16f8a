import { type Command, InvalidArgumentError } from "commander";
import { formatOption } from "./options.js";

function oneOrMore(text: string): number {
  if (!/^0*[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It takes a whole number from 1 to 999999999.");
  return Number(text);
}

export function define(program: Command): void {
  program
    .command("playtest")
    .description("have a bot search for a win on tower-defence levels")
    .argument("<paths...>", ".tdl files, folders or globs")
    .addOption(formatOption(["text", "json", "github"]))
    .option("--replay <out>", "where to write each win's replay: a file for one named level, otherwise a folder")
    .option("--budget <simulations>", "how many to run at most on each level (default: 3000)", oneOrMore)
    .option("--min-lives <lives>", "how many a win must keep, or all on a level with fewer (default: 1)", oneOrMore)
    .action(async (paths, options) => {
      process.exitCode = await (await import("../commands/playtest.js")).playtest(paths, options);
    });
}
