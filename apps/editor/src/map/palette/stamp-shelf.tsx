import { printable } from "@gridcade/diagnostics";
import { decodeEggMap, readTiles } from "@gridcade/eggmap";
import { Preview } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../../app.js";
import { clamp } from "../../clamp.js";
import { ToolButton } from "../../icons.js";
import { keyOf } from "../../keys.js";
import { focusBoard } from "../keys.js";
import type { MapEditor } from "../map-editor.js";
import { paintWhole } from "../map-picture.js";
import { deleteStamp, openStamp, type SavedStamp, savedStamps } from "../saved-stamps.js";
import { words } from "../words/index.js";

function paint(canvas: HTMLCanvasElement, bytes: Uint8Array): void {
  const { map } = decodeEggMap(bytes);
  if (!map) return;
  const scale = Math.min(canvas.width / map.width, canvas.height / map.height);
  const [width, height] = [map.width * scale, map.height * scale];
  const picture = paintWhole(map, readTiles(map) ?? [], clamp(Math.ceil(scale), 1, map.tileWidth));
  const context = canvas.getContext("2d");
  if (!context) return;
  context.imageSmoothingEnabled = map.tileWidth >= 32;
  context.drawImage(picture, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
}

export function StampShelf({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const say = words().stamps;
  const choice = editor.tools.choice.value;
  if (savedStamps.value.length === 0) return <p class="note">{say.none(keyOf("saveStamp"))}</p>;

  function choose(saved: SavedStamp): void {
    const stamp = openStamp(saved);
    if (stamp) editor.tools.choose({ kind: "stamp", stamp, saved: saved.id });
    else app.notify(say.damaged(printable(saved.name)));
  }
  async function remove(saved: SavedStamp): Promise<void> {
    // The button that has the focus is about to go.
    focusBoard();
    app.notify(say.deleted(printable(saved.name)), { label: app.words().undo, run: await deleteStamp(saved) });
  }
  return (
    <ul class="stamp-shelf">
      {savedStamps.value.map((saved) => {
        const name = printable(saved.name);
        return (
          <li key={saved.id}>
            <button
              type="button"
              class="tile"
              aria-pressed={choice.kind === "stamp" && choice.saved === saved.id}
              onClick={() => choose(saved)}
            >
              <Preview of={saved.id} paint={(canvas) => paint(canvas, saved.bytes)} />
              {name}
            </button>
            <ToolButton
              icon="pencil"
              label={say.rename(name)}
              onClick={() => {
                editor.dialog.value = { kind: "stamp", renamed: saved };
              }}
            />
            <ToolButton icon="bin" label={say.remove(name)} onClick={() => remove(saved)} />
          </li>
        );
      })}
    </ul>
  );
}
