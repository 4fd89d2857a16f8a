import { rmSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, test } from "../testing/browser.js";
import { freePort } from "../testing/servers.js";
import { LEVEL, MAP, pictureOf, TILESET, viteProject } from "./vite-project.js";

const MAIN = `
  import level from "./levels/a.tdl";
  import map, { atlases } from "./levels/cave.tmx";
  import.meta.hot.accept();
  const image = Object.assign(new Image(), { src: atlases[0].image });
  image.onload = () => (document.title = [level.life, map.layers[0].name, map.tilesets[0].name, image.width].join(" "));`;

test("edits come through HMR, and a fault shows in the overlay until it is mended", async ({ page }) => {
  const { folder, write, remove } = viteProject();
  write({ "main.js": MAIN, "art/rock.tsx": TILESET.replace("<image", "<<image") });
  const server = await createServer({
    root: folder,
    base: "/game/",
    logLevel: "silent",
    server: { port: await freePort() },
  });
  const overlay = page.locator("vite-error-overlay");
  async function expectFault(place) {
    await expect(overlay.locator(".file")).toContainText(place);
  }
  async function expectPage(title) {
    await expect(page).toHaveTitle(title);
    await expect(overlay).toHaveCount(0);
  }
  try {
    await server.listen();
    await page.goto(server.resolvedUrls.local[0]);
    await expectFault("art/rock.tsx:2:");
    write({ "art/rock.tsx": TILESET });
    await expectPage("20 ground rock 16");

    let reloads = 0;
    page.on("load", () => reloads++);
    write({ "levels/cave.tmx": MAP.replace("ground", "floor") });
    await expectPage("20 floor rock 16");
    write({ "art/rock.tsx": TILESET.replace('"rock"', '"slate"') });
    await expectPage("20 floor slate 16");
    write({ "art/rock face.png": pictureOf(24) });
    await expectPage("20 floor slate 24");

    write({ "levels/a.tdl": LEVEL.replace("0.5", "0,5") });
    await expectFault("levels/a.tdl:4:11");
    await expect(overlay.locator(".frame")).toContainText("^^^ write 0.5");
    write({ "levels/a.tdl": LEVEL.replace("20", "7") });
    await expectPage("7 floor slate 24");

    write({ "levels/cave.tmx": MAP.replace("rock.tsx", "new.tsx") });
    await expectFault("levels/cave.tmx:2:");
    write({ "art/new.tsx": TILESET });
    await expectPage("7 ground rock 24");

    rmSync(join(folder, "art/rock face.png"));
    await expectFault("art/new.tsx:2:");
    write({ "art/rock face.png": pictureOf(32) });
    await expectPage("7 ground rock 32");
    expect(reloads).toBe(0);
  } finally {
    await server.close();
    remove();
  }
});
