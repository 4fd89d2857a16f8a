import { computed } from "@preact/signals";
import { settings } from "./settings.js";

export type Language = "en" | "fr";

export const language = computed<Language>(() => {
  const preferred = navigator.languages.find((tag) => /^(?:en|fr)\b/i.test(tag));
  return settings.value.language ?? (preferred?.toLowerCase().startsWith("fr") ? "fr" : "en");
});

/**
 * Gives the words of the current language; a component that calls it is drawn again when that changes. The compiler
 * checks that French has all that English has.
 */
export function translator<Words>(en: Words, fr: NoInfer<Words>): () => Words {
  return () => (language.value === "fr" ? fr : en);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 2 });
}

/** Minutes and seconds, as in 3:07. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
