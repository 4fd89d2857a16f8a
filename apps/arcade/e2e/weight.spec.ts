import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, listenTo, nextFrame, test } from "../../../scripts/testing/browser.js";
import { serveCounting } from "../../../scripts/testing/counting-server.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";

const SITE = process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist");
/** In bytes. */
const BUDGET = { site: 15_000_000, title: 800_000, play: 2_000_000 };

const sizesUnder = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => statSync(join(folder, path)))
    .flatMap((entry) => (entry.isFile() ? entry.size : []));

/** Until a second has passed, and the page has drawn, with nothing more sent. */
async function untilQuiet(page, server) {
  for (let before = -1; before < server.bytesSent(); await nextFrame(page)) {
    before = server.bytesSent();
    await page.waitForTimeout(1000);
  }
}

// After 15 s the worker would download the whole site, so it is blocked, and what it fetches before then is added.
test.use({ serviceWorkers: "block" });
const workersOwn = () =>
  [...readdirSync(SITE).filter((name) => /^(offline[.-]|manifest\.)/.test(name)), "app-icons/192.png"]
    .map((name) => gzipSync(readFileSync(join(SITE, name))).length)
    .reduce((sum, size) => sum + size);

test("the whole site is within its budget", () => {
  const total = sizesUnder(SITE).reduce((sum, size) => sum + size);
  console.log(`the site: ${total} bytes`);
  expect(total).toBeLessThan(BUDGET.site);
});

for (const [game, start] of [
  ["tower-defense", /Giants’ Gate/],
  ["egg-hunter", /^Duck Island/],
  ["invaders", /^Play$/],
  ["dungeon", /^Play$/],
] as const) {
  test(`${game}: its title, and five seconds of play, are within their budgets on the wire`, async ({ page }) => {
    const server = await serveCounting(SITE);
    try {
      const heard = await listenTo(page);
      await page.goto(`${server.url}${game}/`);
      const button = page.getByRole("button", { name: start }).first();
      await expect(button).toBeVisible();
      await untilQuiet(page, server);
      const title = server.bytesSent() + workersOwn();

      await button.click();
      await expect.poll(heard).toContainEqual(expect.objectContaining({ loop: true }));
      await page.waitForTimeout(5000);
      // Levels differ in weight by their music, so the game's longest track is counted for the one that played.
      const track = server.sent.find(({ path }) => path.startsWith(`${game}/tracks/`));
      const longest = Math.max(...sizesUnder(join(SITE, game, "tracks")));
      const play = server.bytesSent() + workersOwn() - track.bytes + longest;

      console.log(`${game}: title ${title} bytes, play ${play} bytes`);
      expect(server.sent.filter(({ status }) => status >= 400)).toEqual([]);
      expect(title).toBeLessThan(BUDGET.title);
      expect(play).toBeLessThan(BUDGET.play);
    } finally {
      await server.close();
    }
  });
}
