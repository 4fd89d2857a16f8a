import { networkDungeon } from "@gridcade/game-dungeon/protocol";
import { defineRooms } from "@gridcade/game-kit";
import * as netplay from "@gridcade/netplay";
import { app, assets } from "./app.js";
import { replays } from "./replays.js";
import { words } from "./words/index.js";

export const rooms = defineRooms(app, {
  game: networkDungeon,
  netplay,
  replays,
  seatName: (seat) => words().seats[seat]?.name ?? "",
  onArrival: () => assets.sound.play("joined"),
  hostCommand: "pnpm host --lan",
  development: import.meta.env.DEV,
});
