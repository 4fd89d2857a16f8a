import { checkLevel } from "@gridcade/game-tower-defense/check";
import { decodeTdl, layoutBoard, parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import type { Format } from "../format.js";
import { keyOf } from "../keys.js";
import { assets } from "./assets.js";
import { GenerateDialog } from "./generate-dialog.js";
import { LevelDocument } from "./model/level-document.js";
import { readLevel } from "./model/reading.js";
import { starterText } from "./model/starter.js";
import { paintLevel } from "./picture.js";
import { LevelScreen } from "./screen.js";
import { LevelShareDialog } from "./share-dialog.js";
import { words } from "./words/index.js";
import "./level.css";

export async function loadFormat(): Promise<Format<LevelDocument>> {
  await assets.art.load();
  return format;
}

const format: Format<LevelDocument> = {
  async open(bytes) {
    // The parser refuses these before it reads a line; any other fault can be mended in the text.
    if (bytes.length > MAX_SOURCE_BYTES || /^\{\\rtf|\0/.test(decodeTdl(bytes))) return parseTdl(bytes);
    return { document: new LevelDocument(bytes), diagnostics: [] };
  },

  async create(options) {
    return new TextEncoder().encode(starterText(options, words().starter));
  },

  async summarize(bytes, canvas) {
    const text = decodeTdl(bytes);
    const { level, huge } = readLevel(text);
    if (huge) return { diagnostics: [] };
    const { diagnostics } = checkLevel(text);
    if (!level) return { diagnostics };
    await paintLevel(level, canvas);
    const { width, height } = layoutBoard(level);
    return { size: { columns: width, rows: height }, diagnostics };
  },

  shortcuts: () => words().shortcuts(keyOf),

  GenerateDialog,
  ShareDialog: LevelShareDialog,
  Screen: LevelScreen,
};
