import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { encode } from "fast-png";
import { ROOT, saveAgain, userEnv } from "../../../scripts/testing/outside-project.js";
import { freePort, printedBy } from "../../../scripts/testing/servers.js";
import { projectWith } from "../../../scripts/testing/tarballs.js";

export const [GREEN, BLUE, PINK] = [
  [0, 200, 0],
  [0, 80, 255],
  [255, 0, 255],
];

export const square = (colour) =>
  encode({ width: 16, height: 16, channels: 3, data: new Uint8Array(Array(256).fill(colour).flat()) });

export const MAP = `<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1">
    <image source="tiles.png" width="16" height="16"/>
  </tileset>
  <layer name="ground" width="4" height="2"><data encoding="csv">0,1,0,0,0,0,0,0</data></layer>
</map>`;

const FILES = {
  "vite.config.js": `import gridcade from "@gridcade/project/vite";
    export default { base: "/board/", plugins: [gridcade()] };`,
  "levels/a/field.tmx": MAP,
  "levels/a/tiles.png": square(GREEN),
  "levels/b/lake.tmx": MAP,
  "levels/b/tiles.png": square(BLUE),
  "src/style.css": ":root { --page: #102030; }",
  "src/game.ts": `import { defineGame } from "@gridcade/render-loop";
    export const game = defineGame({
      name: "board",
      seats: 2,
      init: (map) => ({ map, taps: [] }),
      constant: ["map"],
      step(state, commands) {
        for (const { pressed, x, y } of commands) if (pressed && x !== undefined) state.taps.push(Math.floor(x / 16) + "," + Math.floor(y / 16));
      },
      outcome: ({ taps }) => (taps.includes("3,1") ? "won" : undefined),
    });`,
  "src/main.ts": `import { startGame } from "@gridcade/game-kit/excalibur";
    import { drawMap } from "@gridcade/tilemap";
    import { game } from "./game";
    startGame({
      game,
      camera: { bounds: () => ({ width: 64, height: 32 }), padding: {}, zoomable: true },
      draw(surface, { map }, fraction, seat, hover) {
        drawMap(surface, map);
        if (hover) surface.sprite("cursor", hover.x, hover.y, { scale: 0.1 });
        globalThis.widths = [undefined, "Fredoka", "serif"].map((font) => surface.measureText("Wil", { font, size: 4 }).width);
      },
      hud: ({ taps }) => "Taps " + taps.join(" "),
      actions: { point: ["Pointer"], fire: ["Space"] },
    });`,
  "art/cursor.png": square(PINK),
};

/** A game with no wiring of its own, installed from the tarballs, and Vite's dev server on it. */
export async function serveBoard() {
  const project = projectWith(["project", "game-kit"]);
  project.addExcalibur();
  const vite = realpathSync(join(ROOT, "node_modules/vite"));
  symlinkSync(vite, join(project.folder, "node_modules/vite"), "junction");
  function write(name, content) {
    mkdirSync(dirname(join(project.folder, name)), { recursive: true });
    saveAgain(join(project.folder, name), content);
  }
  for (const [name, content] of Object.entries(FILES)) write(name, content);
  const words = [join(vite, "bin/vite.js"), "--host", "127.0.0.1", "--port", String(await freePort())];
  const child = spawn(process.execPath, words, { cwd: project.folder, env: userEnv() });
  const closed = once(child, "close");
  return {
    url: await printedBy(child).match(/Local: +(\S+)\s/),
    write,
    remove: (name) => rmSync(join(project.folder, name)),
    async close() {
      child.kill();
      await closed;
      project.remove();
    },
  };
}
