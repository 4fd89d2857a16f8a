import { app } from "../../app.js";
import type { en } from "./en.js";

const { formatNumber } = app.languages;

const count = (number: number, noun: string): string => `${formatNumber(number)} ${noun}${number > 1 ? "s" : ""}`;

export const fr: typeof en = {
  panes: "Parties du niveau",
  tabs: { board: "Plateau", waves: "Vagues", text: "Texte", fields: "Champs", verdict: "Verdict" },
  starter: {
    path: "U haut, D bas, L gauche, R droite",
    padding: "Herbe : haut, bas, gauche, droite",
    waves: "Un monstre s’écrit (type,délai)",
  },
  generating: {
    about: "Un robot ajuste chaque vague à la difficulté, et gagne le niveau avant de vous le remettre.",
    difficulty: "Difficulté",
    difficulties: { 1: "Paisible", 2: "Facile", 3: "Moyen", 4: "Difficile", 5: "Féroce" },
    road: "La route du niveau",
    tuning: "Le robot ajuste les vagues…",
    cancel: "Annuler",
    failed: (cause) => `Le niveau n’a pas pu être créé. ${cause}`,
    again: (command) => `Pour le recréer : ${command}`,
  },
  mendToShare: "Le texte contient des erreurs. Corrigez-les pour partager le niveau.",
  lastGood: "Le texte contient des erreurs. Voici le dernier niveau qui n’en avait pas.",
  nothingGood: "Le texte contient des erreurs. Corrigez-les pour voir le niveau.",
  huge: (characters, steps) =>
    `Au-delà de ${formatNumber(characters)} caractères ou de ${formatNumber(steps)} pas, seul le texte se modifie.`,
  crowded: (monsters, waves) =>
    `La frise montre jusqu’à ${formatNumber(monsters)} monstres en ${waves} vagues. Modifiez ceux-ci dans le texte.`,

  source: "Le texte du niveau",
  format: "Mettre en forme",
  formatHint: "Récrire sous la forme canonique, commentaires compris (Maj+Alt+F)",
  encoding: {
    guessed:
      "Ce fichier n’est pas en UTF-8, et des lettres peuvent être fausses. Choisissez son encodage, puis convertissez-le.",
    damaged: "Des octets de ce fichier sont illisibles, et s’affichent comme \ufffd. La conversion les perd.",
    refused:
      "Cette modification n’a pas été faite, car elle pourrait abîmer le texte. Convertissez d’abord le fichier.",
    label: "Encodage du fichier",
    convert: "Convertir en UTF-8",
  },
  problems: "Problèmes",
  problemCount: (errors, warnings) =>
    [errors > 0 && count(errors, "erreur"), warnings > 0 && count(warnings, "avertissement")]
      .filter(Boolean)
      .join(", ") || "Aucun problème",
  checking: "Vérification…",
  checkFailed: (cause) => `Le niveau n’a pas pu être vérifié. ${cause}`,
  line: (line) => `Ligne ${line}`,
  phrases: {
    Find: "Chercher",
    Replace: "Remplacer par",
    next: "suivant",
    previous: "précédent",
    all: "tous",
    "match case": "casse",
    regexp: "expression",
    "by word": "mot entier",
    replace: "remplacer",
    "replace all": "tout remplacer",
    close: "fermer",
    "Go to line": "Aller à la ligne",
    go: "aller",
    Completions: "Suggestions",
    "Control character": "Caractère de contrôle",
  },

  boardHint: "Faites glisser le château pour tracer le chemin, ou une de ses cases pour le reprendre.",
  boardKeys: (key) =>
    `Le plateau. Les touches de direction tracent le chemin, ou déplacent la vue avec Maj, et ${key("backUp")} recule.`,
  boardSize: (columns, rows, steps) => `${formatNumber(columns)} × ${formatNumber(rows)} · ${formatNumber(steps)} pas`,
  cut: "Couper le chemin avant le tronçon choisi",
  reverse: "Inverser le chemin",
  zoomIn: "Zoom avant",
  zoomOut: "Zoom arrière",
  fit: "Cadrer le plateau",

  lives: "Vies",
  gold: "Or",
  music: "Musique",
  plants: "Plantes",
  plantings: ["Aucune", "Buissons", "Arbres"],
  water: "De l’eau autour des terres",
  automaticPadding: "Marges automatiques",
  sides: { top: "Haut", bottom: "Bas", left: "Gauche", right: "Droite" },

  count: "Nombre",
  gap: "Écart (s)",
  addTo: (wave) => `Ajouter à la vague ${wave}`,
  newWave: "Nouvelle vague",
  seconds: (seconds) => `${formatNumber(seconds)} s`,
  stretchTime: "Étirer la frise",
  shrinkTime: "Resserrer la frise",
  timelineHint:
    "Choisissez une vague ou un monstre pour le modifier. Faites glisser les monstres ; un double clic en ajoute.",
  chosen: (monsters) => count(monsters, "monstre"),
  kind: "Type",
  mixed: "Divers",
  delay: "Délai (s)",
  earlier: "Avancer la vague",
  later: "Retarder la vague",
  duplicate: "Dupliquer la vague",
  removeWave: "Retirer la vague",
  removeMonsters: "Retirer les monstres",
  botLost: (lives) => `Le robot a perdu ${count(lives, "vie")} ici`,

  aboutBot: "À chaque changement, un robot joue le niveau avec l’or et les tours d’un joueur, pour voir s’il se gagne.",
  progress: (wave, attempt, attempts) => `Vague ${wave}, essai ${formatNumber(attempt)} sur ${formatNumber(attempts)}`,
  mendFirst: "Le robot jouera quand le texte n’aura plus d’erreur.",
  wonWith: (lives, all, towers, time) =>
    `Le robot a gagné en ${time} avec ${count(towers, "tour")}, et gardé ${count(lives, "vie")} sur ${all}.`,
  fellIn: (wave, waves) => `Le robot est tombé à la vague ${wave} sur ${waves}. Un joueur fera peut-être mieux.`,
  gaveUpIn: (wave, waves) => `Le robot a manqué de temps à la vague ${wave} sur ${waves}.`,
  noTower: "Il n’y a aucune case où bâtir : tous les monstres passent.",
  chart: "Vies et or après chaque vague",
  charted: { lives: "Vies restantes", gold: "Or : en caisse (en clair) et en tours" },
  standing: (wave, lives, gold, spent) =>
    `Après la vague ${wave} : ${count(lives, "vie")}, ${gold} d’or en caisse, ${spent} en tours`,

  shortcuts: (key) => ({
    "Sur le plateau": [
      [key("arrows"), "Tracer le chemin ; avec Maj, déplacer la vue"],
      [key("backUp"), "Reculer sur le chemin"],
      [`${key("previousSegment")}, ${key("nextSegment")}`, "Choisir un segment"],
      [`${key("remove")}, clic droit`, "Couper le chemin à cet endroit"],
      [`Molette, pincer, ${key("zoomIn")} et ${key("zoomOut")}`, "Zoomer"],
      [key("fit"), "Tout le plateau"],
    ],
    "Sur le nom d’une vague": [
      [`${key("up")} ${key("down")}`, "Choisir une vague"],
      [`${key("left")} ${key("right")}`, "Choisir un monstre ; plusieurs avec Maj"],
      ["Ctrl+↑ ↓", "Déplacer la vague"],
      ["Ctrl+← →", "Décaler les monstres dans le temps"],
      ["1 à 9, 0", "Changer leur espèce"],
      [key("remove"), "Les retirer"],
    ],
    "Dans le texte": [
      ["Ctrl+Espace", "Compléter"],
      ["F8", "Aller au problème suivant"],
      ["Ctrl+.", "Appliquer sa correction"],
      ["Maj+Alt+F", "Mettre en forme"],
      ["Ctrl+/", "Mettre des lignes en commentaire"],
      ["Ctrl+F", "Chercher et remplacer"],
    ],
  }),
};
