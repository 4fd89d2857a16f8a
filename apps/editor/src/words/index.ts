import { language, translator } from "@gridcade/app-shell";
import { en } from "./en.js";
import { fr } from "./fr.js";

export const words = translator(en, fr);

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "medium" });
}
