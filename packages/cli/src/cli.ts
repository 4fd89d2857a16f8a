import { CommanderError } from "commander";
import { EXIT, UsageError } from "./exit.js";
import { createProgram } from "./program.js";

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof UsageError) process.stderr.write(`gridcade: ${error.message}\n`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  });
