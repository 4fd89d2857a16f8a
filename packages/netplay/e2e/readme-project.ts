import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { examplesOf } from "../../../scripts/packaging/published.js";
import { printedBy } from "../../../scripts/testing/servers.js";
import { projectWith } from "../../../scripts/testing/tarballs.js";

const example = (wanted) => examplesOf("netplay").find(({ language }) => language === wanted).code;

/** The README's game with a lobby, outside the repository, built from the tarballs. */
export function buildReadmeProject() {
  const project = projectWith(["netplay", "game-kit"]);
  project.addExcalibur();
  const [rules] = /const game = .*?\n\}\);/s.exec(example("ts"));
  const game = `import { defineGame } from "@gridcade/render-loop";\nexport ${rules}`;
  const files = {
    "game.ts": game,
    "game.js": game,
    "main.tsx": example("tsx"),
    "host.js": example("js"),
    "index.html":
      '<!doctype html><meta name="viewport" content="width=device-width"><script type="module" src="main.tsx"></script>',
    "vite.config.js": `import { devHost } from "@gridcade/netplay/vite";
      export default { plugins: [devHost("game.ts")] };`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project.folder, name), text);
  project.buildWithVite();
  return project;
}

export async function runItsHost({ folder }) {
  const host = spawn(process.execPath, ["host.js", "--port", "0"], { cwd: folder });
  const url = await printedBy(host).match(/Local: +(\S+)\s/);
  return { url, stop: async () => void (host.kill() && (await once(host, "close"))) };
}
