import { type Codes, error, FAILS, MAY_FAIL, portable, warning } from "./entry.js";

const RESTORE = "Restore the file from version control or a copy.";
const REZIP = "Zip the map's files again";

export const MAP_CODES: Codes = {
  "not-a-zip": error(
    "The file is empty, or is not a ZIP archive.",
    "A Git LFS pointer gives this too: fetch the real file.",
  ),
  "archive-damaged": error("The archive is cut short, or its directory or packed data is wrong.", RESTORE),
  "bad-checksum": error("An entry's bytes are not those that were stored.", RESTORE),
  "unsupported-entry": error(
    "An entry has a password or a name of more than 1,024 characters, or is packed by a method other than deflate.",
    `${REZIP}, with the archiver's plain settings.`,
  ),
  "missing-entry": error(
    "`map.dat`, `spritesheet.dat` or `spritesheet.png` is not in the archive.",
    `${REZIP}, all three included.`,
  ),
  "repeated-entry": error("The archive holds one name twice.", `${REZIP}, into a new archive.`),
  "several-maps": error("The archive holds maps in more than one folder.", "Zip one at a time."),
  "entry-too-short": error("An entry ends before its header says that it does.", RESTORE),
  "entry-too-long": error("An entry goes on past what its header accounts for.", RESTORE),
  "version-too-new": error("An entry comes from a later release.", "Update Gridcade."),
  "bad-image": error("`spritesheet.png` is not a whole PNG.", "Save it as a PNG again."),
  "image-too-small": error("The sheet has fewer tiles than the map has elements.", "Give it back its size."),
  "bad-meta": error(
    "`gridcade.json` is not JSON, or has a wrong value.",
    "Mend the key that is named. The map also plays without this entry.",
  ),
  "too-many-entries": error("The archive has more than 10,000 entries.", "Remove those that the map does not need."),
  "too-many-elements": error("The map has more than 32,767 elements.", "Remove unused ones."),
  "image-too-large": error("The sheet has more than 2^27 pixels.", "Use fewer or smaller tiles."),

  "no-player": warning(
    "The map has no player, so the game starts on its first cell of ground.",
    "Place one. A map that is only ever entered by a passage needs none.",
  ),
  "several-players": warning("The map has more than one player; the last in the file counts.", "Remove the others."),
  "player-off-ground": warning(
    `The player starts in the sea, or on something that blocks the way. ${MAY_FAIL}`,
    "Move the player, or paint open ground there.",
  ),
  "player-shut-in": warning(
    `Every cell beside the player's start is closed. ${FAILS}`,
    "Move the player, or open a way.",
  ),
  "no-duck": warning(
    `There is no duck on the map or any that it leads to, so no egg is laid. ${MAY_FAIL}`,
    "Place one.",
  ),
  "no-incubator": warning(
    `There is no incubator on the map or any that it leads to, so no egg can hatch. ${MAY_FAIL}`,
    "Place one.",
  ),
  unreachable: warning(
    `No walk, vehicle or passage gets to a thing; or a duck cannot lay where one does. ${MAY_FAIL}`,
    "Open a way, or move the thing.",
  ),
  "ducks-never-lay": warning(
    `Ducks cannot lay, and the eggs on the map fall short of the last quota: the lay chance is 0, a duck dies before its first step, or eggs out of reach keep it from laying. ${FAILS}`,
    "Change the timing that is named, or place more eggs.",
  ),
  "no-way-back": warning(
    `The eggs that the last quota needs lie beyond a one-way passage, and no incubator can be reached from there. ${FAILS}`,
    "Add a passage back, or an incubator on the far side.",
  ),
  "incubator-blocked": warning(
    `None of the eight cells around an incubator can hold a duck, so nothing hatches in it. ${MAY_FAIL}`,
    "Clear a cell beside it.",
  ),
  "too-few-eggs": warning(
    `Fewer eggs can be hatched than the last quota, and the ducks that hatch add none. ${FAILS}`,
    "Place more eggs, or lower the quota.",
  ),
  "quota-unlikely": warning(
    "Ducks lay so little that the flock will probably die out before the last quota.",
    "Raise the lay chances, or lengthen ducks' lives.",
  ),
  "slow-hatching": warning(
    "With every incubator at work, the last quota takes more than 4 hours to hatch.",
    "Shorten the hatch time, add incubators, or lower the quota.",
  ),
  "lives-reversed": warning(
    "`duckShortestLife` is over `duckLongestLife`, so every duck lives the former. One that is not set has its default: 30 and 330 seconds.",
    "Swap them, or set both.",
  ),
  "too-many-things": warning(
    "The map has more than 500,000 eggs, ducks, players, vehicles, incubators and passages, so how it plays is not checked.",
    "Remove some: a game holds each in memory.",
  ),
  "passage-leads-nowhere": warning(
    "A passage has no target, its map is missing or damaged, or no one can stand at its other end.",
    "Link it in the editor. Linked maps sit in one folder.",
  ),
  "stray-passage-target": warning(
    "`gridcade.json` has a target for a cell with no passage.",
    "Put the passage back, or remove the target.",
  ),
  "off-z-index": warning(
    "An element is on another Z-index than its own or its type's. It is told once for each element and layer.",
    "Erase it, and paint it again.",
  ),

  "portable-archive": portable(
    "The entries are in a folder, or the archive has ZIP64 or data descriptors.",
    "`gridcade convert map.ehm map.ehm` rewrites it.",
  ),
  "portable-player": portable("There is no player on Z-index 5.", "Place one."),
  "portable-blocking": portable("An egg, duck or incubator element does not block.", "Make the element blocking."),
  "portable-egg": portable(
    "The sheet has no egg element, which the original's ducks need in order to lay.",
    "Add one to the sheet; it need not be on the map.",
  ),
  "portable-incubator": portable(
    "The cell below an incubator is blocked, and the original hatches ducks nowhere else.",
    "Clear that cell.",
  ),
  "portable-source-sheet": portable(
    "An element's source sheet is outside 0 to 11, which the original's editor looks up unguarded.",
    "Add the element again in the editor.",
  ),
  "portable-sheet": portable(
    "The sheet is more than 8,192 pixels wide or tall. The original shrinks a sheet that its device's textures cannot hold, and then cuts the tiles wrongly.",
    "In the editor, paint a tile that is new to the map, and save: the sheet is laid out again, in rows. At most 16,384 tiles of 64 x 64 fit.",
  ),
  "portable-view": portable("The editor's saved view is outside the map.", "Move the view in the editor, and save."),
};
