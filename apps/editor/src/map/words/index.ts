import { app } from "../../app.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words = app.languages.translator({ en, fr });
