import { type Command, Option } from "commander";
import { withExamples } from "./examples.js";
import { decimal, formatOption } from "./options.js";

export function define(program: Command): void {
  withExamples(program.command("dungeon"), "--seed 42 --style caves", "--style maze --width 41 --halls 3 --format json")
    .description("generate a dungeon and print it")
    .option("--seed <seed>", "any text or number (default: a random one, told on standard error)")
    .addOption(new Option("--style <style>", "what to dig").choices(["rooms", "caves", "maze"]).default("rooms"))
    .option("--width <cells>", "16 to 2048", decimal, 79)
    .option("--height <cells>", "16 to 2048", decimal, 23)
    .option("--loops <share>", "0 to 1: how many short cuts to dig (default: 0.4, and 0 in a maze)", decimal)
    .option("--room-size <cells>", "the usual side of a room (default: 5)", decimal)
    .option("--halls <count>", "open halls in a maze (default: 0)", decimal)
    .addOption(formatOption())
    .action(async (options) => {
      process.exitCode = (await import("../commands/dungeon.js")).dungeon(options);
    });
}
