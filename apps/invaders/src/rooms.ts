import { ARCADE_FOR_TWO, invadersForTwo } from "@gridcade/game-invaders/rules";
import { defineRooms } from "@gridcade/game-kit";
import * as netplay from "@gridcade/netplay";
import { app } from "./app.js";
import { chosenMode } from "./modes.js";
import { replays } from "./replays.js";
import { words } from "./words/index.js";

export const rooms = defineRooms(app, {
  game: invadersForTwo,
  netplay,
  replays,
  // The classic game is the host's first, whose numbers it may have changed.
  get setup() {
    return chosenMode.peek() === "arcade" ? ARCADE_FOR_TWO : undefined;
  },
  seatName: (seat) => words().ship(seat + 1),
  hostCommand: "pnpm host --lan",
  development: import.meta.env.DEV,
});
