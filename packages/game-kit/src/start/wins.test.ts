import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTab } from "../testing/browser-profile.js";
import { createWins } from "./wins.js";

const SAMPLE = JSON.parse(readFileSync(new URL("../../../../fixtures/storage/wins-v1.json", import.meta.url), "utf8"));

test("a stored win stands until a quicker one, or one on the level as it has been edited since", async () => {
  const database = openTab();
  for (const [key, record] of Object.entries(SAMPLE.stores.records)) await database.write(["records", key, record]);
  const wins = createWins({ database, name: "fox-run" });
  const best = async (fingerprint, ticks) => {
    await wins.add({ id: "1-meadow", fingerprint }, ticks);
    return wins.all.value.get("1-meadow").ticks;
  };
  expect([await best("5f0c2a9be4d17730", 900), await best("5f0c2a9be4d17730", 500), await best("edited", 900)]).toEqual(
    [563, 500, 900],
  );
});
