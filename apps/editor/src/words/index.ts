import { app } from "../app.js";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words = app.languages.translator({ en, fr });

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(app.languages.current.value, { dateStyle: "medium", timeStyle: "medium" });
}
