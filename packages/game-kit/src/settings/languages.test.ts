import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { en } from "../words/en.js";
import { fr } from "../words/fr.js";
import { createLanguages, formatClock, nameOfLanguage } from "./languages.js";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [undefined, ["de", "fr-CA", "en"], "fr"],
  [undefined, ["PT-br"], "pt-BR"],
  [undefined, ["pt"], "pt-PT"],
  [undefined, ["ja"], "en"],
  ["fr", ["en"], "fr"],
  ["ja", ["fr"], "fr"],
])("with %s chosen in a browser that wants %j, the language is %s", (chosen, languages, expected) => {
  vi.stubGlobal("navigator", { languages });
  expect(createLanguages(["en", "fr", "pt-PT", "pt-BR"], () => chosen).current.value).toBe(expected);
});

test("words and numbers follow the choice", () => {
  const chosen = signal("en");
  const { translator, formatNumber } = createLanguages(["en", "de"], () => chosen.value);
  const words = translator({ en: "Play", de: "Spielen" });
  expect([words(), formatNumber(1234.5)]).toEqual(["Play", "1,234.5"]);
  chosen.value = "de";
  expect([words(), formatNumber(1234.5)]).toEqual(["Spielen", "1.234,5"]);
});

test("a language has its own name, and a clock two digits of seconds", () => {
  expect([nameOfLanguage("fr"), formatClock(187.9)]).toEqual(["Français", "3:07"]);
});

test("French has every word that English has", () => {
  expect(Object.keys(fr).toSorted()).toEqual(Object.keys(en).toSorted());
});
