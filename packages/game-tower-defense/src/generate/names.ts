import { createRandom, pick, type Seed } from "@gridcade/random";
import { landscapeOf } from "./landscape.js";
import type { RoadShape } from "./roads.js";

type Words = readonly (readonly [en: string, fr: string])[];

const PLACES: Readonly<Record<RoadShape, Words>> = {
  switchbacks: [
    ["Switchbacks", "Les lacets"],
    ["Zigzag", "Le zigzag"],
    ["Bends", "Les virages"],
  ],
  spiral: [
    ["Spiral", "La spirale"],
    ["Coil", "Le colimaçon"],
    ["Whorl", "Le tourbillon"],
  ],
  straights: [
    ["Mile", "La route"],
    ["Causeway", "La chaussée"],
    ["Run", "La course"],
  ],
  meander: [
    ["Maze", "Le dédale"],
    ["Trail", "La piste"],
    ["Meander", "Les méandres"],
  ],
  horseshoe: [
    ["Loop", "La boucle"],
    ["Hook", "Le crochet"],
    ["Detour", "Le détour"],
  ],
  stairs: [
    ["Steps", "Les marches"],
    ["Terraces", "Les terrasses"],
    ["Stairway", "L’escalier"],
  ],
};

const BY_THE_SEA: Words = [
  ["Heron", "du héron"],
  ["Gull", "des mouettes"],
  ["Smuggler", "du contrebandier"],
  ["Pearl", "des perles"],
  ["Otter", "de la loutre"],
  ["Driftwood", "du bois flotté"],
  ["Coral", "de corail"],
  ["Storm", "des tempêtes"],
  ["Crab", "du crabe"],
  ["Mermaid", "de la sirène"],
  ["Salt", "du sel"],
  ["Lantern", "du fanal"],
];

const INLAND: Words = [
  ["Badger", "du blaireau"],
  ["Bramble", "des ronces"],
  ["Owl", "du hibou"],
  ["Acorn", "des glands"],
  ["Fox", "du renard"],
  ["Hermit", "de l’ermite"],
  ["Thistle", "des chardons"],
  ["Wolf", "du loup"],
  ["Fern", "des fougères"],
  ["Raven", "du corbeau"],
  ["Amber", "d’ambre"],
  ["Toadstool", "des champignons"],
];

/** What a seed's level is called, after its road and its surroundings. */
export function levelNameOf(seed: Seed, language: "en" | "fr" = "en"): string {
  const { shape, land } = landscapeOf(seed);
  const random = createRandom(seed, "name");
  const [place, owner] = [pick(random, PLACES[shape]), pick(random, land.water ? BY_THE_SEA : INLAND)];
  return language === "fr" ? `${place[1]} ${owner[1]}` : `${owner[0]} ${place[0]}`;
}
