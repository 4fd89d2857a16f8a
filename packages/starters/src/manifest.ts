import { readFileSync } from "node:fs";
import { join } from "node:path";

/** What a new project can import. A build holds only what it uses of them. */
export const LIBRARIES: readonly string[] = [
  "dungeon-gen",
  "game-kit",
  "grid-collision",
  "netplay",
  "playtest",
  "project",
  "random",
  "render-loop",
  "tilemap",
  "wave-scheduler",
];

const read = (path: string): Record<string, Record<string, string>> =>
  JSON.parse(readFileSync(join(import.meta.dirname, "../../..", path), "utf8"));

/** A project's `package.json`. Other people's packages have the ranges that this repository is tested with. */
export function projectManifest(): string {
  const { devDependencies: tools = {}, engines } = read("package.json");
  const { peerDependencies: peers = {} } = read("packages/game-kit/package.json");
  const vendored = (names: readonly string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [`@gridcade/${name}`, `file:vendor/gridcade-${name}.tgz`]));
  const manifest = {
    name: "my-game",
    displayName: "My game",
    private: true,
    type: "module",
    engines,
    scripts: {
      dev: "vite",
      test: "vitest run",
      build: "tsc && vite build",
      check: "gridcade check --game src/game.ts levels --budget 300000",
      playtest: "gridcade playtest --game src/game.ts levels",
      host: "vite build && vite build --ssr && node dist-host/host.js",
    },
    dependencies: {
      ...vendored(LIBRARIES),
      "@preact/signals": peers["@preact/signals"],
      excalibur: peers.excalibur,
      preact: peers.preact,
    },
    devDependencies: { ...vendored(["cli"]), typescript: tools.typescript, vite: tools.vite, vitest: tools.vitest },
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}
