import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { installTarballs, ROOT } from "./testing/outside-project.js";

// A README's first example says what it prints, in comments that start with an arrow.
test.each([
  "diagnostics",
  "dungeon-gen",
  "eggmap",
  "grid-collision",
  "random",
  "render-loop",
  "tdl-parser",
  "wave-scheduler",
])("%s installs alone from its tarball, and its README's example compiles and prints what it says", (name) => {
  const project = installTarballs([name]);
  onTestFinished(project.remove);
  const example = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, "packages", name, "README.md"), "utf8"))[1];
  const promised = [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(project.runTypeScript(example).split("\n")).toEqual(promised);
  expect(project.run(process.execPath, ["--input-type=commonjs", "-e", `require("@gridcade/${name}")`]).status).toBe(0);
});
