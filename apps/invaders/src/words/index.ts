import { translator } from "@gridcade/app-shell";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words: () => typeof en = translator(en, fr);
