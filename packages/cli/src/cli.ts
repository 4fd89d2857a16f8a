#!/usr/bin/env node
import { failToPrint } from "./print.js";
import { runCommand } from "./program.js";

process.stdout.on("error", failToPrint);
// With nowhere to complain, the exit code is all that is left.
process.stderr.on("error", () => undefined);
void runCommand(process.argv.slice(2));
