import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";
import { ROOT } from "../testing/outside-project.js";
import { LIBRARIES, PUBLISHED } from "./published.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const manifestIn = (...path) => JSON.parse(read(...path, "package.json"));
const WORKSPACES = ["packages", "apps"].flatMap((top) => readdirSync(join(ROOT, top)).map((name) => join(top, name)));

/** The direct dependencies, of these kinds, that do not declare every Node of a range. */
function narrowerThan(range, folder, kinds) {
  return (
    kinds
      .flatMap((kind) => Object.keys(manifestIn(folder)[kind] ?? {}))
      .filter((name) => !name.startsWith("@gridcade/"))
      // Colyseus declares Node 22. Its versions are pinned, and the host's tests run them on 20.
      .filter((name) => !name.startsWith("@colyseus/"))
      .map((name) => ({ name, node: manifestIn(folder, "node_modules", name).engines?.node ?? "*" }))
      .filter(({ node }) => !subset(range, node))
  );
}

test("the repository claims no Node that one of its dependencies does not", () => {
  const { node } = manifestIn(".").engines;
  const narrower = [".", ...WORKSPACES].flatMap((folder) =>
    narrowerThan(node, folder, ["dependencies", "devDependencies"]),
  );
  expect(narrower).toEqual([]);
});

test.each(PUBLISHED)("nor does %s", (name) => {
  const folder = join("packages", name);
  expect(narrowerThan(manifestIn(folder).engines.node, folder, ["dependencies", "peerDependencies"])).toEqual([]);
});

test.each(LIBRARIES)("%s claims only a Node that can require() an ES module", (name) => {
  expect(manifestIn("packages", name).engines.node).toSatisfy((range) => subset(range, "^20.19 || >=22.12"));
});

test.each([
  ["README.md", "."],
  ["docs/ci.md", "."],
  ...PUBLISHED.map((name) => [`packages/${name}/README.md`, `packages/${name}`]),
])("%s names the Node of its package.json", (page, folder) => {
  expect(read(page)).toContain(`Node \`${manifestIn(folder).engines.node}\``);
});
