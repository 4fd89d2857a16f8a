import { englishLevelWords, frenchLevelWords, type LevelWords } from "@gridcade/game-tower-defense/check";
import { app } from "../../app.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words: () => typeof en = app.languages.translator({ en, fr });

/** The game's own: its monsters, its fields and its diagnostics. */
export const levelWords: () => LevelWords = app.languages.translator({ en: englishLevelWords, fr: frenchLevelWords });
