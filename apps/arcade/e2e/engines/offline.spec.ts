import { join } from "node:path";
import { withPageScript } from "../../../../scripts/testing/engines/page-script.js";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { serveFolder } from "../../../../scripts/testing/servers.js";
import { expectPicture } from "./screen.js";

test("after one visit to the front page, a game plays with the server stopped", async ({ tab }) => {
  const site = process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist");
  const server = await serveFolder(site, undefined, (html) => withPageScript(html, "allow"));
  try {
    await tab.driver.get(server.url);
    await tab.find("body", /Ready to play offline/);
  } finally {
    await server.close();
  }
  await tab.resize(640, 480);
  await tab.driver.get(`${server.url}invaders/`);
  await tab.click(".title .primary");
  await expect.poll(() => tab.read(".hud", "data-moment")).toBeTruthy();
  await expectPicture(tab, "canvas");
});
