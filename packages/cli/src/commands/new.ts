import { basename, relative, resolve } from "node:path";
import { printable } from "@gridcade/diagnostics";
import { EXIT, type ExitCode } from "../exit.js";
import { causeOf } from "../files/read-file.js";
import { print } from "../print.js";
import { projectFiles } from "../starter/project-files.js";
import { requireEmpty, writeProject } from "../starter/write-project.js";

/** As it can be pasted into a shell. */
function quoted(path: string): string {
  if (/^[\p{L}\p{N}_./\\:-]+$/u.test(path)) return path.replace(/^-/, "./-");
  return process.platform === "win32" ? `"${path}"` : `'${path.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`;
}

export function newProject(folder: string, template: string): ExitCode {
  requireEmpty(folder);
  const files = projectFiles(template, basename(resolve(folder)));
  try {
    writeProject(folder, files);
  } catch (error) {
    process.stderr.write(`gridcade: ${printable(`${folder} cannot be written: ${causeOf(error)}`)}\n`);
    return EXIT.failed;
  }
  const steps = [...(relative(".", folder) === "" ? [] : [`cd ${quoted(folder)}`]), "npm install", "npm run dev"];
  print(`The ${template} game is in ${printable(folder)}. To play it:\n\n`);
  print(`${steps.map((step) => `  ${printable(step)}\n`).join("")}\nIts README.md says what to change first.\n`);
  return EXIT.fine;
}
