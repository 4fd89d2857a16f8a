import { app } from "../../app.js";
import type { Shortcuts } from "../../format.js";
import type { KeyOf } from "../../keys.js";

const { formatNumber } = app.languages;

const count = (number: number, one: string, many = `${one}s`): string =>
  `${formatNumber(number)} ${number === 1 ? one : many}`;

export const en = {
  panes: "Parts of the level",
  tabs: { board: "Board", waves: "Waves", text: "Text", fields: "Fields", verdict: "Verdict" },
  starter: {
    path: "U up, D down, L left, R right",
    padding: "Grass: top, bottom, left, right",
    waves: "Each monster is (kind,delay)",
  },
  generating: {
    about: "A bot sizes each wave to the difficulty, and wins the level before you get it.",
    difficulty: "Difficulty",
    difficulties: { 1: "Gentle", 2: "Easy", 3: "Fair", 4: "Hard", 5: "Brutal" },
    road: "The level’s road",
    tuning: "The bot is tuning the waves…",
    cancel: "Cancel",
    failed: (cause: string): string => `The level could not be made. ${cause}`,
    again: (command: string): string => `To make it again: ${command}`,
  },
  mendToShare: "The text has errors. Mend them to share the level.",
  lastGood: "The text has errors. This is the last level that had none.",
  nothingGood: "The text has errors. Mend them to see the level.",
  huge: (characters: number, steps: number): string =>
    `Past ${formatNumber(characters)} characters or ${formatNumber(steps)} steps, a level is edited as text alone.`,
  crowded: (monsters: number, waves: number): string =>
    `The timeline shows up to ${formatNumber(monsters)} monsters in ${waves} waves. Edit these in the text.`,

  source: "The level's text",
  format: "Format",
  formatHint: "Rewrite in canonical form, comments kept (Shift+Alt+F)",
  encoding: {
    guessed: "This file is not UTF-8, so some letters may look wrong. Choose its encoding, and convert it.",
    damaged: "Some bytes of this file cannot be read, and are shown as \ufffd. Converting it loses them.",
    refused: "That change was not made: it could garble the text. Convert the file first.",
    label: "The file's encoding",
    convert: "Convert to UTF-8",
  },
  problems: "Problems",
  problemCount: (errors: number, warnings: number): string =>
    [errors > 0 && count(errors, "error"), warnings > 0 && count(warnings, "warning")].filter(Boolean).join(", ") ||
    "No problems",
  checking: "Checking…",
  checkFailed: (cause: string): string => `The level could not be checked. ${cause}`,
  line: (line: number): string => `Line ${line}`,
  /** CodeMirror's own, by their English. */
  phrases: {} as Record<string, string>,

  boardHint: "Drag the keep to draw the road, or any tile of it to redraw from there.",
  boardKeys: (key: KeyOf): string =>
    `The board. The direction keys draw the road, or pan with Shift, and ${key("backUp")} backs up.`,
  boardSize: (columns: number, rows: number, steps: number): string =>
    `${formatNumber(columns)} × ${formatNumber(rows)} · ${count(steps, "step")}`,
  cut: "Cut the road before the selected segment",
  reverse: "Reverse the road",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the board",

  lives: "Lives",
  gold: "Gold",
  music: "Music",
  plants: "Plants",
  plantings: ["None", "Bushes", "Trees too"],
  water: "Water round the land",
  automaticPadding: "Automatic margins",
  sides: { top: "Top", bottom: "Bottom", left: "Left", right: "Right" },

  count: "Count",
  gap: "Every (s)",
  addTo: (wave: number): string => `Add to wave ${wave}`,
  newWave: "New wave",
  seconds: (seconds: number): string => `${formatNumber(seconds)} s`,
  stretchTime: "Stretch the timeline",
  shrinkTime: "Shrink the timeline",
  timelineHint:
    "Select a wave or a monster to change it. Drag monsters in time; double-click a track to add some there.",
  chosen: (monsters: number): string => count(monsters, "monster"),
  kind: "Kind",
  mixed: "Mixed",
  delay: "Delay (s)",
  earlier: "Move the wave earlier",
  later: "Move the wave later",
  duplicate: "Duplicate the wave",
  removeWave: "Remove the wave",
  removeMonsters: "Remove the monsters",
  botLost: (lives: number): string => `The bot lost ${count(lives, "life", "lives")} here`,

  aboutBot: "After each change, a bot plays the level with a player's gold and towers, to see if it can be won.",
  progress: (wave: number, attempt: number, attempts: number): string =>
    `Wave ${wave}, attempt ${formatNumber(attempt)} of ${formatNumber(attempts)}`,
  mendFirst: "The bot plays once the text has no errors.",
  wonWith: (lives: number, all: number, towers: number, time: string): string =>
    `The bot won in ${time} with ${count(towers, "tower")}, and kept ${lives} of ${count(all, "life", "lives")}.`,
  fellIn: (wave: number, waves: number): string => `The bot fell in wave ${wave} of ${waves}. A player may do better.`,
  gaveUpIn: (wave: number, waves: number): string => `The bot ran out of time in wave ${wave} of ${waves}.`,
  noTower: "There is no tile to build on, so every monster gets through.",
  chart: "Lives and gold after each wave",
  charted: { lives: "Lives left", gold: "Gold: in hand (bright) and in towers" },
  standing: (wave: number, lives: number, gold: number, spent: number): string =>
    `After wave ${wave}: ${count(lives, "life", "lives")}, ${gold} gold in hand, ${spent} in towers`,

  shortcuts: (key: KeyOf): Shortcuts => ({
    "On the board": [
      [key("arrows"), "Draw the road; with Shift, move the view"],
      [key("backUp"), "Back up along the road"],
      [`${key("previousSegment")}, ${key("nextSegment")}`, "Select a segment"],
      [`${key("remove")}, right button`, "Cut the road there"],
      [`Wheel, pinch, ${key("zoomIn")} and ${key("zoomOut")}`, "Zoom"],
      [key("fit"), "The whole board"],
    ],
    "On a wave’s name": [
      [`${key("up")} ${key("down")}`, "Select a wave"],
      [`${key("left")} ${key("right")}`, "Select a monster; with Shift, several"],
      ["Ctrl+↑ ↓", "Move the wave"],
      ["Ctrl+← →", "Move the monsters in time"],
      ["1 to 9, 0", "Change their kind"],
      [key("remove"), "Remove them"],
    ],
    "In the text": [
      ["Ctrl+Space", "Complete"],
      ["F8", "Go to the next problem"],
      ["Ctrl+.", "Apply its fix"],
      ["Shift+Alt+F", "Format"],
      ["Ctrl+/", "Comment lines out"],
      ["Ctrl+F", "Find and replace"],
    ],
  }),
};
