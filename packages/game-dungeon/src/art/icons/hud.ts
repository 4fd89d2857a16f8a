import type { SpriteSource } from "@gridcade/asset-build/sources";
import { at, box, capsule, type Drawing, flat, oval, star, times } from "@gridcade/svg-paint";
import { type Card, CREATURE_KINDS, QUIRKS, type Quirk } from "../../rules/index.js";
import { creature } from "../figures/creatures.js";
import { HATS } from "../figures/hats.js";
import { MONSTERS } from "../figures/monsters.js";
import { bone, gold, ink, rock, steel, violet, wood } from "../palette.js";
import { icon, outlined, solid } from "../sprite.js";
import { cage, chest, doorLeaf, lure, mushroom, rubble, shrine } from "../things/furniture.js";
import { gasVent, pit, rollingStone, snare } from "../things/traps.js";
import { die, drumstick, heart, skull, steps, stroke, sword } from "./emblems.js";
import { EXPLORE, KNOCKER, RELIC_FACES } from "./relics.js";

// Each is one bright mass: on a dark panel the outline vanishes, and at 24 px so does any detail.

const fitted = (scale: number, drawing: Drawing, x = 0, y = 0): Drawing => at(x, y, drawing, { scale });

const ICONS: Record<string, Drawing> = {
  heart: fitted(1.08, heart()),
  belly: fitted(0.95, drumstick()),
  blade: sword(),
  stairs: steps(),
  skull: fitted(1.1, skull()),
  shepherd: [
    stroke("M-18 43L8-8C-14-22-2-44 16-41C32-38 36-22 28-12", wood.light, 11),
    solid("M-14 2C-30 2-28 20-34 26H-2C-6 20 0 2-14 2Z", gold, 3),
  ],
  trapper: [
    solid("M0-46C24-36 40-6 42 40Q0 50-42 40C-40-6-24-36 0-46Z", violet, 6),
    outlined("M0-20C18-14 26 8 24 24Q0 38-24 24C-26 8-18-14 0-20Z", ink),
    flat("M-19 0L-3 8Q-16 18-19 0ZM19 0L3 8Q16 18 19 0Z", gold.base),
  ],
  flock: [
    fitted(0.55, creature("brute"), -19, -14),
    fitted(0.52, creature("glutton"), 20, -8),
    fitted(0.66, creature("tinker"), 0, 20),
  ],
  trophy: [
    stroke("M-24-28H-40Q-42-2-18 0M24-28H40Q42-2 18 0", gold.base, 6),
    solid(box(-6, 8, 12, 24), gold, 2),
    solid("M-28-40H28C30 0 14 14 0 14S-30 0-28-40Z", gold, 6, flat(star(0, -16, 13, 6), gold.shade)),
    solid(box(-24, 29, 48, 14, 4), wood, 3),
  ],
  floor: [22, 2, -18].map((y, i) => solid(`M0 ${y - 23}L45 ${y}L0 ${y + 23}L-45 ${y}Z`, i === 2 ? gold : rock, 4)),
  door: fitted(0.85, doorLeaf(), 0, 4),
  chest: fitted(1.08, chest()),
  food: [solid(oval(0, 22, 46, 19), steel, 3), fitted(0.85, drumstick(), 0, -4)],
  mushroom: fitted(1.12, mushroom()),
  shrine: fitted(0.92, shrine(true), 0, 7),
  cage: fitted(0.84, cage(), 0, 10),
  monster: fitted(1.08, MONSTERS.slime(0, false), 0, -2),
  trap: fitted(1.02, snare(), 0, -6),
  rubble: fitted(0.88, rubble()),
  lure: fitted(1.1, lure()),
  explore: EXPLORE,
  knock: KNOCKER,
};

const CARD_FACES: Record<Card, Drawing> = {
  snare: ICONS.trap,
  pit: fitted(0.92, pit(), 0, -2),
  gas: fitted(1.05, gasVent()),
  boulder: [
    [-20, 0, 20].map((y) => solid(capsule([-44 + Math.abs(y) / 4, y], [-20, y], 3), bone, 1)),
    fitted(0.8, rollingStone(), 9),
  ],
  rubble: ICONS.rubble,
  lure: ICONS.lure,
  nest: fitted(0.88, MONSTERS.nest(0, false)),
};

const BADGES: Record<Quirk, Drawing> = {
  greedy: fitted(1.7, HATS.greedy, 0, 22),
  cowardly: fitted(1.38, HATS.cowardly, 12, 12),
  sleepy: fitted(1.48, HATS.sleepy, 11, 17),
  copycat: fitted(1.75, HATS.copycat, 5, 28),
};

export const hudIcons: readonly SpriteSource[] = [
  ...Object.entries(ICONS).map(([name, drawing]) => icon(`icon-${name}`, drawing)),
  ...Object.entries(CARD_FACES).map(([card, drawing]) => icon(`card-${card}`, drawing)),
  ...Object.entries(RELIC_FACES).map(([relic, drawing]) => icon(`relic-${relic}`, drawing)),
  ...QUIRKS.map((quirk) => icon(`quirk-${quirk}`, BADGES[quirk])),
  ...CREATURE_KINDS.map((kind) =>
    icon(`portrait-${kind}`, fitted(kind === "brute" ? 0.83 : 0.88, creature(kind), kind === "tinker" ? -1 : -5, 2)),
  ),
  ...times(6, (i) => icon(`die-${i + 1}`, die(i + 1))),
];
