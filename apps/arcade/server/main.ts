// `pnpm host`
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { NUMBERS, numbersSchema, setupFor } from "@gridcade/game-dungeon/rules";
import { pilotOf } from "@gridcade/game-invaders/bot";
import { ARCADE_FOR_TWO, invadersForTwo, NUMBERS_FOR_TWO } from "@gridcade/game-invaders/rules";
import { runHost } from "@gridcade/netplay/host";
import { builtSite } from "./built-site.js";
import { changedNumbers } from "./changed-numbers.js";

const dungeonSetup = setupFor();
const invaders = { game: invadersForTwo, setups: [NUMBERS_FOR_TWO, ARCADE_FOR_TWO], bot: pilotOf };

await runHost({
  command: "pnpm host",
  page: builtSite,
  games: [{ game: networkDungeon, setup: dungeonSetup, bot: standIn }, invaders],
  flags: [
    {
      usage: "--numbers <json>",
      about: "change some of the dungeon's numbers",
      read(text) {
        Object.assign(dungeonSetup, setupFor({ numbers: changedNumbers(NUMBERS, numbersSchema, text) }));
      },
    },
    {
      usage: "--invaders-numbers <json>",
      about: "change some of the numbers of classic Invaders",
      read(text) {
        invaders.setups[0] = changedNumbers(NUMBERS_FOR_TWO, invadersForTwo.schemas?.setup, text);
      },
    },
  ],
});
