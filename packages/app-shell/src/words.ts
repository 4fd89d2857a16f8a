import { translator } from "./language.js";

const en = {
  close: "Close",
  settings: "Settings",
  allGames: "All games",
  language: "Language",
  music: "Music",
  effects: "Sound effects",
  mute: "Mute",
  unmute: "Unmute",
  reducedMotion: "Reduce motion",
  keys: "Keys",
  pressAKey: "Press a key…",
  noKey: "none",
  resetKeys: "Reset the keys",
  keyNames: { Space: "Space", Escape: "Esc", Enter: "Enter", Delete: "Del", Backspace: "Backspace" } as Record<
    string,
    string
  >,
  storageFailed: "This browser will not store anything more. You can play on, but progress lasts only until you leave.",
  startFailed: "The game could not start.",
  reload: "Try again",
  error: "Error",
  warning: "Warning",
  problemsTitle: (errors: boolean): string =>
    errors ? "This file cannot be opened" : "This file opens, with warnings",
  place: (line: number, column: number): string => `line ${line}, column ${column}`,
};

const fr: typeof en = {
  close: "Fermer",
  settings: "Réglages",
  allGames: "Tous les jeux",
  language: "Langue",
  music: "Musique",
  effects: "Effets sonores",
  mute: "Couper le son",
  unmute: "Remettre le son",
  reducedMotion: "Réduire les animations",
  keys: "Touches",
  pressAKey: "Appuyez…",
  noKey: "aucune",
  resetKeys: "Rétablir les touches",
  keyNames: { Space: "Espace", Escape: "Échap", Enter: "Entrée", Delete: "Suppr", Backspace: "Retour" },
  storageFailed:
    "Ce navigateur n’enregistre plus rien. Vous pouvez jouer, mais la progression sera perdue en quittant.",
  startFailed: "Le jeu n’a pas pu démarrer.",
  reload: "Réessayer",
  error: "Erreur",
  warning: "Avertissement",
  problemsTitle: (errors) =>
    errors ? "Ce fichier ne peut pas être ouvert" : "Ce fichier s’ouvre, avec des avertissements",
  place: (line, column) => `ligne ${line}, colonne ${column}`,
};

export const words: () => typeof en = translator(en, fr);
