import { copyFileSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { decode } from "fast-png";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { projectWith } from "../../../../scripts/testing/tarballs.js";
import { hashOf } from "../offline/release.js";

test("from the tarball, a name and an icon make a game of one page an app that lists all its files", async () => {
  const project = projectWith(["game-kit"]);
  onTestFinished(project.remove);
  const at = (path) => join(project.folder, path);
  const read = (path) => readFileSync(at(`dist/${path}`));
  symlinkSync(realpathSync(join(ROOT, "node_modules/vite")), at("node_modules/vite"), "junction");
  copyFileSync(join(ROOT, "docs/tutorial/bee.png"), at("bee.png"));
  writeFileSync(at("index.html"), '<script type="module" src="main.js"></script>');
  writeFileSync(at("main.js"), 'import { watchOffline } from "@gridcade/game-kit/offline"; watchOffline(console.log);');
  writeFileSync(
    at("vite.config.js"),
    `import { offline } from "@gridcade/game-kit/vite";
    export default { base: "./", plugins: [offline({ name: "Bee", icon: "bee.png" })] };`,
  );
  project.buildWithVite();

  const { id } = JSON.parse(read("offline.json"));
  const { files } = JSON.parse(read(`offline-${id}.json`));
  expect(String(read("index.html"))).toContain(`src="./offline.js" data-release="${id}"`);
  expect(Object.keys(files)).toContain(`assets/${readdirSync(at("dist/assets"))[0]}`);
  for (const [path, { hash }] of Object.entries(files)) expect(await hashOf(read(path)), path).toBe(hash);
  for (const path of ["offline.js", "offline-worker.js"]) {
    expect(() => new Script(String(read(path)))).not.toThrow();
    expect(String(read(path))).not.toMatch(/process\.env|preact/);
  }
  for (const { src, sizes } of JSON.parse(read("manifest.webmanifest")).icons) {
    const { width, height, data } = decode(read(src));
    expect(`${width}x${height}`).toBe(sizes);
    expect(new Set(data).size).toBeGreaterThan(8);
  }
});
