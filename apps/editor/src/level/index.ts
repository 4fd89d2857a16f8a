import { lastingContext } from "@gridcade/game-kit";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { type State, setupFor, towerDefense } from "@gridcade/game-tower-defense/rules";
import { drawLevel } from "@gridcade/game-tower-defense/view";
import { createRun, type View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import { decodeTdl, layoutBoard, parseTdl } from "@gridcade/tdl-parser";
import { MAX_SOURCE_BYTES } from "@gridcade/tdl-parser/internal";
import type { Format } from "../format.js";
import { keyOf } from "../keys.js";
import { assets } from "./assets.js";
import { LevelDocument } from "./model/level-document.js";
import { readLevel } from "./model/reading.js";
import { starterText } from "./model/starter.js";
import { LevelScreen } from "./screen.js";
import { words } from "./words/index.js";
import "./level.css";

/** One view paints all the cards, so that they share its reduced copies of the atlas. */
let cardView: View<State> | undefined;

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
    if (cardView?.canvas.width !== canvas.width || cardView.canvas.height !== canvas.height) {
      const own = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
      // Off the GPU, as its sprites are: WebKit would copy a whole sheet there for each sprite drawn.
      lastingContext(own);
      cardView = createView({ canvas: own, atlases: assets.atlases, draw: drawLevel });
    }
    const view = cardView;
    await view.ready;
    view.draw(createRun(towerDefense, { setup: setupFor(level) }).state);
    canvas.getContext("2d")?.drawImage(view.canvas, 0, 0);
    const { width, height } = layoutBoard(level);
    return { size: { columns: width, rows: height }, diagnostics };
  },

  shortcuts: () => words().shortcuts(keyOf),

  Screen: LevelScreen,
};
