import { eggHunter, NUMBERS } from "@gridcade/game-egg-hunter/rules";
import { defineLinks, Preview } from "@gridcade/game-kit";
import { app } from "./app.js";
import { help } from "./help.js";
import { packMaps, type SiteMap, unpackMaps } from "./maps-in-links.js";
import { saves } from "./progress.js";
import { replays } from "./replays.js";
import { scoring } from "./scores.js";
import { catalog } from "./title/catalog.js";
import { paintStart } from "./title/paint-start.js";
import { whole } from "./title/previews.js";

const siteMaps = (): SiteMap[] =>
  catalog.all.value
    .map(whole)
    .flatMap(({ shelf, fingerprint, bytes }) =>
      shelf !== "library" && fingerprint && bytes ? { fingerprint, bytes } : [],
    );

export const links = defineLinks(app, {
  game: eggHunter,
  scoring,
  saves,
  replays,
  pack: (setup) => packMaps(setup, siteMaps()),
  unpack: (packed) => unpackMaps(packed, siteMaps()),
  goal: () => help().goal,
  numbers: ({ numbers }) => [numbers, NUMBERS],
  preview: ({ slot, setup }) => <Preview of={slot} paint={(canvas) => paintStart(canvas, setup)} />,
});
