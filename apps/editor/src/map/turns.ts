import { app } from "../app.js";
import { listOf } from "../passages/news.js";
import { fixedPassages } from "./incoming.js";
import type { MapEditor } from "./map-editor.js";
import { blockOf, isTurnable, type Stamp, type Tile, type Turn } from "./model/index.js";
import { nameOf } from "./palette/swatch.js";
import { attempt } from "./refusals.js";
import { words } from "./words/index.js";

function tellUnturned(editor: MapEditor, tiles: readonly Tile[] = []): void {
  if (tiles.length === 0) return;
  const say = words();
  const names = tiles.map((tile) => {
    const element = editor.document.elementOf(tile);
    const unnamed = element === undefined ? say.newTile : say.tileNumber(element);
    return say.kit[blockOf(tile.name) ?? ""] ?? nameOf(tile, true) ?? unnamed;
  });
  app.notify(`${say.unturned(listOf(names))} ${tiles.some(isTurnable) ? say.tryPictures : ""}`.trim());
}

export function turnWholeMap(editor: MapEditor, turn: Turn): void {
  const unturned = attempt(() => editor.document.turnMap(turn, editor.tools.turnsPictures.peek()));
  if (!unturned) return;
  editor.navigation.marked.value = editor.navigation.passage.value = undefined;
  editor.viewport.fit();
  tellUnturned(editor, unturned);
  fixedPassages(editor).then((left) => left[0] && app.notify(words().cannotFollow(listOf(left.map(({ on }) => on)))));
}

export function turnStamp(editor: MapEditor, held: Stamp, turn: Turn): Stamp {
  const { stamp, unturned } = editor.document.turnStamp(held, turn, editor.tools.turnsPictures.peek());
  tellUnturned(editor, unturned);
  return stamp;
}

/** The selection; or with a tool that paints, what the brush holds. */
export function turnHeld(editor: MapEditor, turn: Turn): void {
  const { document, tools } = editor;
  const [choice, turnsPictures] = [tools.choice.peek(), tools.turnsPictures.peek()];
  if (!tools.canTurn) app.notify(words().nothingToTurn);
  else if (document.selection.peek()) {
    editor.navigation.passage.value = undefined;
    tellUnturned(
      editor,
      attempt(() => document.turnSelection(turn, turnsPictures)),
    );
  } else if (choice.kind === "stamp") tools.choice.value = { ...choice, stamp: turnStamp(editor, choice.stamp, turn) };
  else if (choice.kind === "tile") {
    const current = editor.tiles.current(choice.tile, choice.element);
    const tile = document.counterpartOf(current, turn, turnsPictures);
    if (!tile) tellUnturned(editor, [current]);
    else if (tile === current) app.notify(words().sameTurned);
    else tools.choice.value = { kind: "tile", tile };
  }
}
