import { printable } from "@gridcade/diagnostics";
import { type Command, InvalidArgumentError } from "commander";
import { withExamples } from "./examples.js";
import { forceOption, fromOneTo } from "./options.js";

/** The seed is written in a comment, from which it must be possible to type it again. */
function seed(text: string): string {
  if (text !== "" && printable(text) === text) return text;
  throw new InvalidArgumentError("It takes a word or a number, with no line break or control character.");
}

export function define(program: Command): void {
  withExamples(program.command("level"), "--seed moss --difficulty 3", "--difficulty 5 --output levels/surprise.tdl")
    .description("generate a tower defence level that a bot has won, and print it as a .tdl")
    .option("--seed <seed>", "any text or number (default: a random one, told in the level's comments)", seed)
    .option("--difficulty <grade>", "1 to 5, as playtest rates it", fromOneTo(5), 3)
    .option("-o, --output <file>", "write this .tdl, and print only its name")
    .addOption(forceOption())
    .action(async (options) => {
      process.exitCode = await (await import("../commands/level.js")).level(options);
    });
}
