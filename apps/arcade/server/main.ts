// `pnpm host`
import { standIn } from "@gridcade/game-dungeon/bot";
import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { NUMBERS } from "@gridcade/game-dungeon/rules";
import { runHost } from "@gridcade/netplay/host";
import { builtSite } from "./built-site.js";
import { changedNumbers } from "./changed-numbers.js";

const dungeonSetup = { numbers: NUMBERS, trapper: true, lesson: false };

await runHost({
  command: "pnpm host",
  page: builtSite,
  games: [{ game: networkDungeon, setup: dungeonSetup, bot: standIn }],
  flags: [
    {
      usage: "--numbers <json>",
      about: "change some of the dungeon's numbers",
      read(text) {
        dungeonSetup.numbers = changedNumbers(text);
      },
    },
  ],
});
