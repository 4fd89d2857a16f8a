import { app } from "../app.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words: () => typeof en = app.languages.translator({ en, fr });
