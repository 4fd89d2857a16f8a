import { expect, restoreDatabase, test } from "../../../scripts/testing/browser.js";
import { CHEAP_PAGE, storedRecords } from "./player.js";

test.use(CHEAP_PAGE);

/** As if the rules had changed: the game no longer ends where the save says. */
function underOtherRules(records, kind) {
  const { value } = Object.entries(records).find(([key]) => key.startsWith(kind))[1];
  const replay = JSON.parse(value.replay);
  value.replay = JSON.stringify({ ...replay, hashes: replay.hashes.with(-1, "0123456789abcdef") });
}

const GAMES = {
  "tower-defense": {
    spoil: ({ records }) => underOtherRules(records, "tower-defense/saved-game"),
    resume: /Trial.*Continue/,
    cause: /differs from the recording at tick \d+/,
  },
  dungeon: {
    spoil: ({ records }) => underOtherRules(records, "dungeon/saved-game"),
    resume: "Continue floor 1",
    cause: /differs from the recording at tick \d+/,
  },
  "egg-hunter": {
    kind: "save",
    spoil({ records, names }) {
      const { value } = records["egg-hunter/save:named-Before the cave"];
      const text = value.text.replace('"rulesVersion":1', '"rulesVersion":99');
      records[`egg-hunter/save:auto-${names["ehm:island.ehm"].hash}`] = {
        version: 1,
        value: { ...value, name: "", text },
      };
    },
    resume: /^Continue · Sample/,
    cause: /comes from a newer version/,
  },
};

for (const [game, { kind = "saved-game", spoil, resume, cause }] of Object.entries(GAMES)) {
  test(`${game} keeps a save that it cannot continue, even when another game is started`, async ({ page, site }) => {
    const press = (name) => page.getByRole("button", { name }).click();
    const refusal = page.getByRole("dialog", { name: "This game cannot be continued" });
    await restoreDatabase(page, site, `${game}-v1.json`, (stores) => {
      delete stores.records["settings:all"];
      spoil(stores);
    });
    const kept = await storedRecords(page, `${game}/${kind}:`);
    await page.goto(`${site}${game}/`);
    await press(resume);
    await expect(refusal).toContainText(cause);
    await press("Keep it and go back");

    await expect(page.getByRole("button", { name: resume })).toBeVisible();
    await page.reload();
    await press(resume);
    await expect(refusal).toContainText(cause);
    await press("Start again");
    await expect(refusal).toHaveCount(0);
    await expect(page.locator("main canvas").first()).toBeVisible();
    await expect.poll(() => storedRecords(page, `${game}/save-summary:`)).toHaveLength(1);
    expect(await storedRecords(page, `${game}/${kind}:`)).toEqual(kept);
  });
}
