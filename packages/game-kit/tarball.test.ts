import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { examplesOf } from "../../scripts/packaging/published.js";
import { ROOT } from "../../scripts/testing/outside-project.js";
import { type OutsideProject, projectWith } from "../../scripts/testing/tarballs.js";

let project: OutsideProject;
const at = (...path) => join(project.folder, ...path);
beforeAll(() => {
  project = projectWith(["game-kit"]);
  return project.remove;
});

test("it holds no copy of render-loop or of Preact", () => {
  const dist = at("node_modules/@gridcade/game-kit/dist");
  const scripts = readdirSync(dist, { recursive: true }).filter((file) => file.endsWith(".js"));
  // The bundler heads each module with its path.
  const folded = scripts.flatMap(
    (file) => readFileSync(join(dist, file), "utf8").match(/(?<=^\/\/ \.\.\/)[^/]+/gm) ?? [],
  );
  expect(new Set(folded)).toEqual(new Set(["diagnostics", "playtest", "random"]));
});

test("under Node, with no engine, an app keeps its records in memory and lets the process end", () => {
  const program = `
    import { createApp, defineRecords } from "@gridcade/game-kit";
    const scores = defineRecords<number>(createApp({ name: "dash" }).database, { kind: "best" });
    await scores.put("one", 3);
    console.log(await scores.get("one"));`;
  expect(project.runTypeScript(program)).toBe("3");
});

test("its README's screens compile, and build with its styles, its font and a folder of levels", () => {
  project.addExcalibur();
  const screens = examplesOf("game-kit").filter(({ language }) => language === "tsx");
  writeFileSync(at("main.tsx"), screens.map(({ code }) => code).join("\n"));
  // As Vite's own types do.
  writeFileSync(at("styles.d.ts"), 'declare module "*.css";');
  const compilerOptions = { strict: true, module: "preserve", target: "es2023", noEmit: true, skipLibCheck: true };
  const jsx = { jsx: "react-jsx", jsxImportSource: "preact" };
  const files = ["main.tsx", "styles.d.ts"];
  writeFileSync(at("tsconfig.json"), JSON.stringify({ compilerOptions: { ...compilerOptions, ...jsx }, files }));
  expect(project.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]).stdout).toBe("");

  mkdirSync(at("levels"));
  writeFileSync(at("levels/one.txt"), "One\n...");
  writeFileSync(at("index.html"), '<script type="module" src="main.tsx"></script>');
  writeFileSync(
    at("vite.config.js"),
    'import { contentFolders } from "@gridcade/game-kit/vite"; export default { plugins: [contentFolders({ levels: ".txt" })] };',
  );
  project.buildWithVite();
  expect(JSON.parse(readFileSync(at("dist/content.json"), "utf8"))).toEqual(["levels/one.txt"]);
  expect(readdirSync(at("dist/assets")).join()).toMatch(/\.woff2.*\.css/);
});
