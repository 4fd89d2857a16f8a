// What is in an `exports.txt` is a promise. A line may be added, with `pnpm test:unit exports --update`; a line that
// goes is a break.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProgram } from "../../packages/cli/src/program.js";
import { entriesOf, fileOf, LIBRARIES, sourceOf } from "./published.js";

test.each(LIBRARIES)("%s exports what its exports.txt lists", async (name) => {
  const lines = [];
  for (const entry of entriesOf(name)) {
    const file = fileOf(name, sourceOf(name, entry));
    const source = readFileSync(file, "utf8");
    // An entry names each thing that it exports, so its types can be read off its text.
    expect(source.replace(/^export (?:type )?\{[^}]*\} from "[^"]+";$|^\/\/.*/gm, "").trim()).toBe("");
    const values = Object.keys(await import(file));
    const names = [...source.matchAll(/(\w+)(?=,|\s*\})/g)].map(([found]) => found);
    const kinds = names.map((found) => `${values.includes(found) ? "value" : "type"} ${found}`);
    lines.push(...kinds.sort().map((line) => `@gridcade/${name}${entry.slice(1)} ${line}\n`));
  }
  await expect(lines.join("")).toMatchFileSnapshot(fileOf(name, "exports.txt"));
});

test("the command takes what its exports.txt lists", async () => {
  const linesOf = (command, before) => {
    const words = [...before, command.name()];
    const flags = command.options.map(({ flags, argChoices }) => [flags, argChoices?.join("|") ?? []].flat().join(" "));
    const takes = command.registeredArguments.map(
      (one) => `${one.required ? "<" : "["}${one.name()}${one.variadic ? "..." : ""}${one.required ? ">" : "]"}`,
    );
    return [
      [...words, ...takes].join(" "),
      ...flags.map((flag) => `${words.join(" ")} ${flag}`),
      ...command.commands.flatMap((inner) => linesOf(inner, words)),
    ];
  };
  await expect(`${linesOf(createProgram(), []).join("\n")}\n`).toMatchFileSnapshot(fileOf("cli", "exports.txt"));
});
