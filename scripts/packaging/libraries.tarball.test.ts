import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { faultsOfTarball } from "../testing/tarball-faults.js";
import { type OutsideProject, projectWith, sharedInstall } from "../testing/tarballs.js";
import { entriesOf, examplesOf, LIBRARIES, manifestOf, PUBLISHED } from "./published.js";
import { expectSizeOf } from "./size.js";

const packagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name[0] !== ".")
    .flatMap((name) => (name[0] === "@" ? readdirSync(join(folder, name)).map((inner) => `${name}/${inner}`) : name))
    .sort();

test("no package brings an optional peer along", () => {
  expect(packagesIn(join(sharedInstall(), "node_modules"))).toEqual([
    ...PUBLISHED.map((name) => `@gridcade/${name}`),
    "@preact/signals",
    "preact",
  ]);
});

describe.each(LIBRARIES)("%s, installed alone", (name) => {
  let project: OutsideProject;
  beforeAll(() => {
    project = projectWith([name]);
    return project.remove;
  });

  test("packs clean", async () => {
    expect(await faultsOfTarball(name)).toEqual([]);
  });

  test("brings its own dependencies and no other", () => {
    const own = join(project.folder, "node_modules/@gridcade", name, "node_modules");
    const brought = existsSync(own) ? packagesIn(own) : [];
    expect(brought).toEqual(Object.keys(manifestOf(name).dependencies ?? {}).sort());
    expect(brought.filter((other) => other.startsWith("@gridcade/"))).toEqual([]);
  });

  // The examples that need a page are run by in-page.slow.spec.ts, or checked by their package's own tarball.test.ts.
  test.each(["import", "require"])("its README's examples compile, and print what they say, through %s", (through) => {
    const examples = examplesOf(name).filter(({ language }) => language === "ts");
    expect(examples).not.toEqual([]);
    for (const { code, promised } of examples)
      expect(project.runTypeScript(code, through).split("\n")).toEqual(promised);
  });

  test("is as small as its README says", async () => {
    const entry = join(project.folder, "all.js");
    const peers = Object.keys(manifestOf(name).peerDependencies ?? {});
    const external = (id) => peers.some((peer) => `${id}/`.startsWith(`${peer}/`));
    // A Vite plugin, what it loads in development, a host or a service worker is no part of a page.
    const specifiers = entriesOf(name)
      .filter((path) => !["./vite", "./dev", "./host", "./service-worker"].includes(path))
      .map((path) => `@gridcade/${name}${path.slice(1)}`);
    writeFileSync(
      entry,
      specifiers.map((specifier, at) => `import * as all${at} from "${specifier}"; console.log(all${at});`).join("\n"),
    );
    const { output } = await build({
      root: project.folder,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: entry, external } },
    });
    expectSizeOf(name, gzipSync(output[0].code, { level: 9 }).length);
  });
});
