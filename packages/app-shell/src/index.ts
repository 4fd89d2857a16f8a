export { createBoundInput } from "./bound-input.js";
export { assets, loadAssets } from "./game-assets.js";
export { type Drag, listenToGestures } from "./gestures.js";
export { formatClock, formatNumber, language, translator } from "./language.js";
export { lastingCanvas, lastingContext } from "./lasting-canvas.js";
export { CardTools } from "./levels/card-tools.js";
export { defineLevelChoices, type LevelChoices, levelId } from "./levels/choices.js";
export { NotLoaded } from "./levels/not-loaded.js";
export { Preview } from "./levels/preview.js";
export { formerNamesOf, type ShelvedFile, type Shelves, shelvedFiles } from "./levels/shelves.js";
export { asCopy, distinctTitles, titleOfFile } from "./levels/titles.js";
export { offerOverlay } from "./overlay.js";
export { randomSeed } from "./random-seed.js";
export { defineReplays } from "./replays/define-replays.js";
export { go, leave, route } from "./route.js";
export { fetchContent } from "./served-content.js";
export { bindingsOf, changeSettings, reducedMotion, settings } from "./settings.js";
export { startApp } from "./start-app.js";
export { storageFailed } from "./storage/database.js";
export {
  addFile,
  contentHash,
  keepContent,
  listFiles,
  readContent,
  removeFile,
  renameFile,
  saveFile,
  type Version,
} from "./storage/library.js";
export { defineRecords } from "./storage/records.js";
export { isTrial } from "./trial/flag.js";
export { acceptTrial, isTrialKey, startTrial, type TrialFile } from "./trial/handover.js";
export { Dialog } from "./ui/dialog.js";
export { download, FileDrop, OpenFileButton, readPicked } from "./ui/files.js";
export { keepKeysOnGame } from "./ui/focus.js";
export { Glyph, IconButton } from "./ui/glyph.js";
export { HomeNav } from "./ui/home-nav.js";
export { Icon } from "./ui/icon.js";
export { type KeyTable, keyLabel } from "./ui/key-settings.js";
export { notify } from "./ui/notices.js";
export {
  type FileProblems,
  mentionWarnings,
  openEach,
  ProblemsDialog,
  problems,
  unreadable,
} from "./ui/problems-dialog.js";
export { RefusedSave } from "./ui/refused-save.js";
export { SettingsDialog } from "./ui/settings-dialog.js";
export { words as shellWords } from "./words.js";
