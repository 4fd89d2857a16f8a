import type { Numbers } from "../../rules/numbers.js";
import type { WaveFigures } from "../wave-figures.js";

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** What is said of a level's text to the person who writes it. */
export const en = {
  monsters: {
    scorpion: "Scorpion",
    mage: "Mage",
    "mallet-ogre": "Mallet ogre",
    "science-knight": "Science knight",
    "ogre-knight": "Ogre knight",
    "fool-knight": "Fool knight",
    "blue-ogre": "Blue ogre",
    "stone-child": "Stone child",
    ninja: "Ninja",
    "stone-giant": "Stone giant",
  },
  fields: {
    MUSIC_PATH: "The track that plays: a .wav inside music/.",
    LIFE: "The player's lives. Each monster that reaches the keep takes one.",
    MONEY: "The gold that the player starts with.",
    PATH: "The road, in segments of a length and a direction: U, D, L or R.",
    PADDING: "Empty tiles round the road: top, bottom, left, right.",
    WATER: "Whether a ring of water goes round the land.",
    WAVES: "Waves in brackets, split by ;. Each holds monsters (id,delay), split by _.",
    PLANTS: "What grows on the grass. A tree costs gold to clear.",
  },
  directions: { U: "up", D: "down", L: "left", R: "right" },
  water: ["no water", "a ring of water"],
  plants: ["nothing", "bushes and flowers", "trees too"],
  range: (min: number, max: number): string => `From ${min} to ${max}.`,
  monster: ({ health, speed, gold, flies }: Numbers["monsters"]["mage"]): string =>
    `${health} health, ${speed} tiles a second, ${gold} gold${flies ? ", flies" : ""}`,
  appears: (seconds: number): string => `Appears ${seconds} s into its wave.`,
  wave: (number: number): string => `Wave ${number}`,
  waveFigures: ({ monsters, seconds, health, gold }: WaveFigures): string =>
    `${count(monsters, "monster")} in ${seconds} s, ${health} health, ${gold} gold`,
  segment: (length: number, direction: string): string => `${count(length, "tile")} ${direction}`,
  steps: (from: number, to: number, all: number): string => `Steps ${from} to ${to} of ${all}.`,
  write: (text: string): string => `Write ${text}`,
  add: (text: string): string => `Add ${text}`,
  remove: "Remove it",
  commentOut: "Make it a comment",
  commentOutEarlier: "Make the earlier one a comment",
  /** By code, the gist of a diagnostic. They are in English already. */
  gists: {} as Record<string, string>,
};

export type LevelWords = typeof en;
