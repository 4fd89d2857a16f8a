import { translator } from "@gridcade/app-shell";
import { englishLevelWords, frenchLevelWords, type LevelWords } from "@gridcade/game-tower-defense/check";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words: () => typeof en = translator(en, fr);

/** The game's own: its monsters, its fields and its diagnostics. */
export const levelWords: () => LevelWords = translator(englishLevelWords, frenchLevelWords);
