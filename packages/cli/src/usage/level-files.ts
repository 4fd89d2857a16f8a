import type { Command } from "commander";
import { formatOption } from "./options.js";

/** For each command that finds levels. */
export function withConfig(command: Command): Command {
  return command
    .option("--config <file>", "the config file (default: the nearest gridcade.config.json above each file)")
    .option("--no-config", "read no config file");
}

/** What `validate` and `fmt` both take. */
export function withLevelFiles(command: Command): Command {
  return withConfig(command)
    .argument("[paths...]", "files, folders or globs; - for standard input")
    .addOption(formatOption(["text", "json", "github", "sarif", "junit"]))
    .option("--stdin-filename <path>", "the file that standard input stands for");
}
