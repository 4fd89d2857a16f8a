import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encode } from "fast-png";
import { ROOT, saveAgain, userEnv } from "../../../scripts/testing/outside-project.js";
import { freePort, printedBy } from "../../../scripts/testing/servers.js";
import { projectWith } from "../../../scripts/testing/tarballs.js";

export const square = (colour) =>
  encode({ width: 16, height: 16, channels: 3, data: new Uint8Array(Array(256).fill(colour).flat()) });

export const [GREEN, BLUE] = [
  [0, 200, 0],
  [0, 80, 255],
];

const FILES = {
  "vite.config.js": `import { devTools } from "@gridcade/game-kit/vite";
    export default { plugins: [devTools()] };`,
  "index.html": `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,"><script type="module" src="/src/main.ts"></script>`,
  "levels/one.json": '{ "floor": 150, "flag": 300 }',
  "src/hero.png": square(GREEN),
  "public/flag.png": square(BLUE),
  "src/game.ts": `import { defineGame } from "@gridcade/render-loop";
    const GRAVITY = 0.5;
    export const game = defineGame({
      name: "hopper",
      init: (level) => ({ level, tick: 0, hero: { x: 20, y: level.floor, fall: 0 }, name: "<b>Hop</b>" }),
      step(state, commands) {
        const { hero, level } = state;
        state.tick++;
        hero.fall += GRAVITY;
        for (const { action } of commands) if (action === "right") hero.x += 1;
        hero.y = Math.min(level.floor, hero.y + hero.fall);
        if (hero.y === level.floor) hero.fall = 0;
      },
      constant: ["level"],
      moves: () => [[], [{ action: "right", pressed: true }]],
      outcome: ({ hero, level }) => (hero.x >= level.flag ? "won" : undefined),
    });`,
  "src/draw.ts": `export function draw(surface, { hero, level }) {
      surface.rect(0, level.floor + 8, 320, 4, "#ff0000");
      surface.sprite("flag", level.flag, level.floor - 20);
      surface.sprite("hero", hero.x, hero.y);
    }`,
  "src/main.ts": `import "@gridcade/game-kit/style.css";
    import { startGame } from "@gridcade/game-kit/excalibur";
    import { draw } from "./draw";
    import { game } from "./game";
    import hero from "./hero.png";
    startGame({
      game,
      draw,
      levels: import.meta.glob("../levels/*.json", { eager: true }),
      sprites: { hero, flag: "flag.png" },
      size: { width: 320, height: 180 },
      actions: { right: ["ArrowRight"] },
      hud: ({ tick, hero }) => \`tick \${tick} x \${hero.x} y \${hero.y}\`,
    });`,
};

/** A user's game, installed from the tarballs, and Vite's dev server on it. */
export async function serveHopper() {
  const project = projectWith(["game-kit"]);
  project.addExcalibur();
  function write(name, content) {
    mkdirSync(dirname(join(project.folder, name)), { recursive: true });
    writeFileSync(join(project.folder, name), content);
  }
  for (const [name, content] of Object.entries(FILES)) write(name, content);
  const vite = [join(ROOT, "node_modules/vite/bin/vite.js"), "--host", "127.0.0.1", "--port", String(await freePort())];
  const child = spawn(process.execPath, vite, { cwd: project.folder, env: userEnv() });
  const closed = once(child, "close");
  return {
    project,
    url: await printedBy(child).match(/Local: +(\S+)\s/),
    write,
    edit(name, from, to) {
      const text = readFileSync(join(project.folder, name), "utf8");
      if (!text.includes(from)) throw new Error(`${name} does not hold ${from}`);
      saveAgain(join(project.folder, name), text.replace(from, to));
    },
    async close() {
      child.kill();
      await closed;
      project.remove();
    },
  };
}
