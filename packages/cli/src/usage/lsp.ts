import type { Command } from "commander";
import { count } from "./options.js";

export function define(program: Command): void {
  program
    .command("lsp")
    .description("serve .tdl levels to an editor, by the Language Server Protocol")
    .option("--stdio", "talk on stdin and stdout, which is the default")
    // vscode-languageserver reads this from the arguments itself.
    .option("--clientProcessId <pid>", "stop when this process has gone", count)
    .action(async () => (await import("../commands/lsp.js")).lsp(program.version()));
}
