import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRun, encodeReplay, sampleInputs } from "@gridcade/render-loop";
import { Key } from "selenium-webdriver";
import { SOAKABLES } from "../../../../packages/trials/src/soak/games.js";
import { expect, test } from "../../../../scripts/testing/engines/test.js";
import { fixtureFolder } from "../../../../scripts/testing/samples.js";

/** Of game time, for each game. */
const MINUTES = 10;
const STORED = fixtureFolder("replays");

/** Bots play one level after another, from the last, until the time is used up. */
function* botReplays({ game, levels, bots }) {
  const setups = Object.values(levels()).reverse();
  for (let left = MINUTES * 60 * game.ticksPerSecond, seed = 0; left > 0; seed++) {
    const [run, players] = [createRun(game, { setup: setups[seed % setups.length], seed, record: true }), bots(seed)];
    while (run.tick < left && !game.outcome(run.state, 0)) run.step(sampleInputs(game, players, run.state, run.tick));
    left -= run.tick;
    yield run.replay();
  }
}

/** Opens a file in the game's viewer, and goes to its end. Gives what the viewer has against it. */
async function watch(tab, name, path) {
  // Invaders opens replays from its table of scores.
  if (name === "invaders" && !(await tab.read(".scores, dialog"))) await tab.click("button", /^High scores$/);
  await tab.pick(path);
  await (await tab.find(".replay-viewer input[type=range]")).sendKeys(Key.END);
  await tab.find(".replay-end b");
  const alert = await tab.read(".replay-viewer [role=alert]");
  await tab.press(Key.ESCAPE);
  await expect.poll(() => tab.read(".replay-viewer")).toBeNull();
  return alert;
}

for (const [name, soakable] of Object.entries(SOAKABLES)) {
  test(`${name}: the stored replays verify, and ${MINUTES} minutes that bots played in Node`, async ({
    tab,
    site,
  }, info) => {
    await tab.resize(640, 480);
    await tab.driver.get(`${site}${name}/`);
    const stored = readdirSync(STORED).filter(
      (file) => JSON.parse(readFileSync(join(STORED, file), "utf8")).game === name,
    );
    expect(stored).not.toEqual([]);
    for (const file of stored) expect(await watch(tab, name, join(STORED, file)), file).toBeNull();

    for (const replay of botReplays(soakable)) {
      const path = info.outputPath(`seed-${replay.seed}.replay.json`);
      writeFileSync(path, encodeReplay(replay));
      expect(await watch(tab, name, path), path).toBeNull();
    }
  });
}

test("a replay with one wrong hash at its end does not verify", async ({ tab, site }, info) => {
  const replay = JSON.parse(readFileSync(join(STORED, "dungeon-v1.replay.json"), "utf8"));
  const path = info.outputPath("wrong.replay.json");
  writeFileSync(path, JSON.stringify({ ...replay, hashes: replay.hashes.with(-1, "0".repeat(16)) }));
  await tab.resize(640, 480);
  await tab.driver.get(`${site}dungeon/`);
  expect(await watch(tab, "dungeon", path)).toMatch(/tick/);
});
