import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/testing/outside-project.js";
import type { OutsideProject } from "../../scripts/testing/tarballs.js";
import { buildReadmeProject, runItsHost } from "./e2e/readme-project.js";

let project: OutsideProject;
const at = (...path) => join(project.folder, ...path);
beforeAll(() => {
  project = buildReadmeProject();
  return project.remove;
});

test("its README's game with a lobby compiles, builds with Colyseus apart, and is hosted in one command", async () => {
  writeFileSync(at("styles.d.ts"), 'declare module "*.css";');
  const compilerOptions = { strict: true, module: "preserve", target: "es2023", noEmit: true, skipLibCheck: true };
  writeFileSync(at("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.tsx", "styles.d.ts"] }));
  expect(project.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]).stdout).toBe("");

  const withColyseus = readdirSync(at("dist/assets")).filter((file) =>
    readFileSync(at("dist/assets", file), "utf8").includes("consumeSeatReservation"),
  );
  expect(withColyseus).toHaveLength(1);
  expect(readFileSync(at("dist/index.html"), "utf8")).not.toContain(withColyseus[0]);
  expect(JSON.parse(readFileSync(at("dist/net/host.json"), "utf8"))).toEqual({ games: [] });

  const { url, stop } = await runItsHost(project);
  onTestFinished(stop);
  expect(await (await fetch(url)).text()).toContain("<script");
  expect(await (await fetch(`${url}net/host.json`)).json()).toEqual({ games: ["race"] });
});
