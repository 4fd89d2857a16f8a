import { comparedNumbers, dungeon, SHEPHERD } from "@gridcade/game-dungeon/rules";
import { defineLinks } from "@gridcade/game-kit";
import { app, assets } from "./app.js";
import { Members } from "./play/flock-choice.js";
import { saves } from "./saves.js";
import { scoring } from "./scoring.js";
import { words } from "./words/index.js";

// With no `replays`: the sender's would show the floors that are still to be played, so the ending offers it.
export const links = defineLinks(app, {
  game: dungeon,
  scoring,
  saves,
  needs: [assets.art, assets.effects],
  numbers: comparedNumbers,
  preview: ({ setup: { muster, numbers }, seat }) => (
    <div class="sent">
      <Members members={muster?.flocks[muster.chosen ?? "motley"] ?? numbers.flock.map((kind) => ({ kind }))} />
      <p>{words().seats[seat === SHEPHERD ? 0 : 1].goal}</p>
    </div>
  ),
});
