import { invaders, type Numbers, ownNumbersFor } from "@gridcade/game-invaders/rules";
import { dayOf, defineLinks } from "@gridcade/game-kit";
import type { Seed } from "@gridcade/render-loop";
import { app } from "./app.js";
import { helpFor } from "./help.js";
import { Icon } from "./icon.js";
import { modeOf } from "./modes.js";
import { replays } from "./replays.js";
import { saves } from "./saves.js";
import { scoring } from "./scores.js";
import { assets } from "./stage.js";
import { words } from "./words/index.js";

export const links = defineLinks(app, {
  game: invaders,
  scoring,
  saves,
  replays,
  needs: [assets.art, assets.effects],
  goal: (setup) => helpFor(modeOf(setup)).goal,
  numbers: (setup) => [setup, ownNumbersFor(setup)],
  preview: ({ setup }) => (
    <div class="link-preview">
      <Icon name={setup.arcade ? "boss" : "invader-1-0"} />
    </div>
  ),
});

/** What a link to this game is called. */
export function titleOf(setup: Numbers, seed: Seed): string {
  const t = words();
  const day = dayOf(seed);
  return [t.modes[modeOf(setup)], setup.ships && t.twoShips, day && `${app.words().daily} ${day}`]
    .filter(Boolean)
    .join(" · ");
}
