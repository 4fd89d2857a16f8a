export { type App, type AppOptions, createApp } from "./app/app.js";
export { AppContext, useApp } from "./app/context.js";
export type { Notice, Question } from "./app/messages.js";
export { type FileProblems, openEach, refusal, unreadable } from "./app/problems.js";
export { createRouter, type Router } from "./app/router.js";
export { type StartOptions, startApp } from "./app/start-app.js";
export { acceptTestPlay, isTestPlayKey, startTestPlay, type TestPlayFile } from "./app/test-play.js";
export { type CameraControl, type CameraOptions, createCamera } from "./camera/camera.js";
export { type Drag, type Gestures, listenToGestures } from "./camera/gestures.js";
export { type Point, panned, revealing, type Size, worldAt, zoomedTo } from "./camera/moves.js";
export { type Help, HelpButton, HelpDialog } from "./help/help.js";
export { addToLibrary } from "./levels/add-to-library.js";
export {
  type Catalog,
  type CatalogEntry,
  type CatalogOptions,
  createCatalog,
  type LevelFile,
  type Reading,
} from "./levels/catalog.js";
export { defineLevelChoices, type LevelChoices, levelId } from "./levels/choices.js";
export { type CardParts, LevelCard } from "./levels/level-card.js";
export { NotLoaded } from "./levels/not-loaded.js";
export { Preview } from "./levels/preview.js";
export { removeFromLibrary } from "./levels/remove-from-library.js";
export { fetchContent } from "./levels/served-content.js";
export { formerNamesOf, type ShelvedFile, type Shelves, shelvedFiles } from "./levels/shelves.js";
export { asCopy, freeName, titleOfFile } from "./levels/titles.js";
export { defineLinks, type Links, type LinksOptions } from "./links/links.js";
export { makeLink, type Sharing } from "./links/make-link.js";
export type { Shared } from "./links/open-link.js";
export { ShareDialog } from "./links/share-dialog.js";
export { createDownload, type Download } from "./loading/download.js";
export { Loading, WhenLoaded } from "./loading/when-loaded.js";
export { randomSeed } from "./random-seed.js";
export type { ReplayOptions } from "./replays/replay-viewer.js";
export { defineReplays, type Replays } from "./replays/replays.js";
export { LinkQuality } from "./rooms/link-quality.js";
export type { MatchOptions, MatchParts, MatchSession } from "./rooms/match-session.js";
export type { Netplay } from "./rooms/netplay.js";
export { RematchChoice } from "./rooms/rematch-choice.js";
export { defineRooms, type Rooms, type RoomsOptions } from "./rooms/rooms.js";
export { type Best, type Bests, type BestsOptions, defineBests, type Standing } from "./scores/bests.js";
export { type Daily, defineDaily } from "./scores/daily.js";
export { dayOf, pickOfToday, seedOfToday } from "./scores/days.js";
export { RaceResult } from "./scores/race-result.js";
export { createGhost, type Ghost, type Rival } from "./scores/rival.js";
export { type Moment, type Scoring, timeToWin } from "./scores/scoring.js";
export { CountIn } from "./session/count-in.js";
export { EarlierGames, GameMenu, type GameMenuProps, MenuButton, WaysOut } from "./session/game-menu.js";
export type { Picture, ViewMaker } from "./session/picture.js";
export { openSlot, type SavedSession, type SlotOptions } from "./session/saved-session.js";
export { createSaves, type OlderSaves, type Save, type Saves, type SavesOptions } from "./session/saves.js";
export { SavesDialog } from "./session/saves-dialog.js";
export { createSession, type Parts, type Session, type SessionOptions } from "./session/session.js";
export { type GamesInProgress, useGamesInProgress } from "./session/use-games.js";
export { useDemo, useSession } from "./session/use-session.js";
export { defineKeys, type Keys, type KeysOptions } from "./settings/keys.js";
export { createLanguages, formatClock, type Languages } from "./settings/languages.js";
export { createSettings, type Settings, type SettingValues } from "./settings/settings.js";
export { SettingsDialog } from "./settings/settings-dialog.js";
export { followVolume } from "./settings/volume.js";
export { exportBackup, readBackup } from "./storage/backup.js";
export { type Database, openDatabase } from "./storage/database.js";
export { contentHash, createLibrary, type FileVersion, type Library, type LibraryFile } from "./storage/library.js";
export { defineRecords, type Records, type RecordsOptions } from "./storage/records.js";
export { undoBackup } from "./storage/replaced.js";
export { Dialog } from "./ui/dialog.js";
export { ErrorPage } from "./ui/error-page.js";
export { download, FileDrop, OpenFileButton, readPicked } from "./ui/files.js";
export { keepKeysOnGame } from "./ui/focus.js";
export { Glyph, IconButton } from "./ui/glyph.js";
export { HomeNav } from "./ui/home-nav.js";
export { lastingCanvas, lastingContext } from "./ui/lasting-canvas.js";
export { Messages } from "./ui/messages.js";
export { ProblemsDialog } from "./ui/problems-dialog.js";
export { Sprite } from "./ui/sprite.js";
export { ViewCanvas } from "./ui/view-canvas.js";
export type { KitWords } from "./words/en.js";
