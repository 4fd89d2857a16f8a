import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { examplesOf } from "../../scripts/packaging/published.js";
import { ROOT } from "../../scripts/testing/outside-project.js";
import { printedBy } from "../../scripts/testing/servers.js";
import { type OutsideProject, projectWith } from "../../scripts/testing/tarballs.js";

let project: OutsideProject;
const at = (...path) => join(project.folder, ...path);
const example = (wanted) => examplesOf("netplay").find(({ language }) => language === wanted).code;
beforeAll(() => {
  project = projectWith(["netplay", "game-kit"]);
  return project.remove;
});

test("its README's game with a lobby compiles, builds with Colyseus apart, and is hosted in one command", async () => {
  project.addExcalibur();
  const [rules] = /const game = .*?\n\}\);/s.exec(example("ts"));
  for (const file of ["game.ts", "game.js"])
    writeFileSync(at(file), `import { defineGame } from "@gridcade/render-loop";\nexport ${rules}`);
  writeFileSync(at("main.tsx"), example("tsx"));
  writeFileSync(at("host.js"), example("js"));
  writeFileSync(at("styles.d.ts"), 'declare module "*.css";');
  const compilerOptions = { strict: true, module: "preserve", target: "es2023", noEmit: true, skipLibCheck: true };
  writeFileSync(at("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.tsx", "styles.d.ts"] }));
  expect(project.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]).stdout).toBe("");

  writeFileSync(at("index.html"), '<script type="module" src="main.tsx"></script>');
  writeFileSync(
    at("vite.config.js"),
    `import { devHost } from "@gridcade/netplay/vite"; import { game } from "./game.js";
    export default { plugins: [devHost({ game })] };`,
  );
  project.buildWithVite();
  const withColyseus = readdirSync(at("dist/assets")).filter((file) =>
    readFileSync(at("dist/assets", file), "utf8").includes("consumeSeatReservation"),
  );
  expect(withColyseus).toHaveLength(1);
  expect(readFileSync(at("dist/index.html"), "utf8")).not.toContain(withColyseus[0]);
  expect(JSON.parse(readFileSync(at("dist/net/host.json"), "utf8"))).toEqual({ games: [] });

  const host = spawn(process.execPath, ["host.js", "--port", "0"], { cwd: project.folder });
  onTestFinished(async () => void (host.kill() && (await once(host, "close"))));
  const url = await printedBy(host).match(/Local: +(\S+)\s/);
  expect(await (await fetch(url)).text()).toContain("<script");
  expect(await (await fetch(`${url}net/host.json`)).json()).toEqual({ games: ["race"] });
});
