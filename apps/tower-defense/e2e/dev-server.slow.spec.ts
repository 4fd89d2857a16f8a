import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeWav } from "../../../packages/asset-build/src/audio/wav.js";
import { expect, listenTo } from "../../../scripts/testing/browser.js";
import { test } from "../../../scripts/testing/dev-server.js";
import { saveAgain } from "../../../scripts/testing/outside-project.js";
import { sourceOf, wavOf } from "./player.js";

const COPIED = {
  "levels/Côte #2 100%.TDL": sourceOf({ LIFE: 42, MUSIC_PATH: "music/air d'été.wav" }),
  "levels/unfinished draft.tdl": sourceOf({ MONEY: 1 }),
  "music/air d'été.wav": wavOf(3),
};

for (const command of ["dev", "--filter @gridcade/tower-defense dev"]) {
  test(`under pnpm ${command}, a level copied into levels/ is listed and plays its music`, async ({
    page,
    serve,
    clone,
  }) => {
    const heard = await listenTo(page);
    const url = await serve(command);
    const paths = Object.keys(COPIED).map((path) => join(clone, "apps/tower-defense", path));
    try {
      await page.goto(url);
      if (command === "dev") await page.getByRole("link", { name: /Tower Defence/ }).click();
      await expect(page.getByRole("button", { name: /Giants’ Gate/ })).toBeVisible();
      expect(new URL(page.url()).pathname).toBe("/tower-defense/");
      for (const [index, content] of Object.values(COPIED).entries()) writeFileSync(paths[index], content);

      await page.getByRole("button", { name: /Unfinished draft.*Has errors/ }).click();
      await expect(page.getByText("MONEY must be from 50 to 999999, not 1")).toBeVisible();
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: /Côte #2 100%/ }).click();
      await expect(page.locator(".gauge.heart b")).toHaveText("42");
      await expect.poll(heard).toContainEqual({ seconds: expect.closeTo(3), loop: true, stopped: false });
      await page.keyboard.press("n");
      await expect(page.locator(".gauge.wave b")).toHaveText("1/2");

      saveAgain(paths[0], sourceOf({ WAVES: "[(1,0,5)]" }));
      await expect(page.getByText("a delay takes a point, not a comma")).toBeVisible();
      saveAgain(paths[0], sourceOf({ LIFE: 43 }));
      await expect(page.locator(".gauge.heart b")).toHaveText("43");
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await page.getByRole("button", { name: "Continue the old game" }).click();
      await expect(page.locator(".gauge.wave b")).not.toHaveText("0/2");
    } finally {
      for (const path of paths) rmSync(path, { force: true });
    }
  });
}

test("a .wav that a build left in music/ is passed over, and a user's of the same name plays", async ({
  page,
  serve,
  clone,
}) => {
  const heard = await listenTo(page);
  const playing = async () => (await heard()).find(({ loop, stopped }) => loop && !stopped)?.seconds;
  const meadow = join(clone, "apps/tower-defense/music/meadow.wav");
  try {
    writeFileSync(meadow, encodeWav(new Float32Array(32_000)));
    await page.goto(await serve("--filter @gridcade/tower-defense dev"));
    await page.getByRole("button", { name: /Green Meadow/ }).click();
    await expect.poll(playing).toBeGreaterThan(30);
    writeFileSync(meadow, wavOf(3));
    await expect.poll(playing).toBeCloseTo(3);
  } finally {
    rmSync(meadow, { force: true });
  }
});
