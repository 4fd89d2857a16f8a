import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { installTarballs, type OutsideProject } from "../testing/outside-project.js";
import { faultsOfTarball } from "../testing/tarball-faults.js";
import { entriesOf, examplesOf, LIBRARIES, manifestOf } from "./published.js";
import { expectSizeOf } from "./size.js";

describe.each(LIBRARIES)("%s, installed alone", (name) => {
  let project: OutsideProject;
  beforeAll(() => {
    project = installTarballs([name]);
    return project.remove;
  });

  test("packs clean", () => {
    expect(faultsOfTarball(project, name)).toBe("");
  });

  test("brings its own dependencies and no other", () => {
    const { dependencies } = JSON.parse(project.run("npm", ["ls", "--json", "--depth=1"]).stdout);
    const brought = Object.entries(dependencies[`@gridcade/${name}`].dependencies ?? {}).filter(
      ([, { version }]) => version,
    );
    expect(brought.map(([other]) => other).sort()).toEqual(Object.keys(manifestOf(name).dependencies ?? {}).sort());
    expect(readdirSync(join(project.folder, "node_modules/@gridcade"))).toEqual([name]);
  });

  // The examples that need a page are run by in-page.spec.ts.
  test.each(["import", "require"])("its README's examples compile, and print what they say, through %s", (through) => {
    const examples = examplesOf(name).filter(({ language }) => language === "ts");
    expect(examples).not.toEqual([]);
    for (const { code, promised } of examples)
      expect(project.runTypeScript(code, through).split("\n")).toEqual(promised);
  });

  test("is as small as its README says", async () => {
    const entry = join(project.folder, "all.js");
    const specifiers = entriesOf(name).map((path) => `@gridcade/${name}${path.slice(1)}`);
    writeFileSync(
      entry,
      specifiers.map((specifier, at) => `import * as all${at} from "${specifier}"; console.log(all${at});`).join("\n"),
    );
    const { output } = await build({
      root: project.folder,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: entry, external: ["excalibur"] } },
    });
    expectSizeOf(name, gzipSync(output[0].code, { level: 9 }).length);
  });
});
