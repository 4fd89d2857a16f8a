import { download } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../../app.js";
import { NumberField } from "../../fields/number-field.js";
import type { MapEditor } from "../map-editor.js";
import { paintWhole } from "../map-picture.js";
import { words } from "../words/index.js";
import { FormDialog } from "./form-dialog.js";
import { ResizeDialog } from "./resize-dialog.js";
import { SettingsDialog } from "./settings-dialog.js";
import { SheetDialog } from "./sheet-dialog.js";
import { StampDialog } from "./stamp-dialog.js";

interface Props {
  readonly editor: MapEditor;
}

const DIALOGS = { settings: SettingsDialog, resize: ResizeDialog, export: Export, "go-to": GoTo } as const;
/** The longest side of an exported picture. Larger canvases fail in some browsers. */
const MOST_PIXELS = 8192;

export function Dialogs({ editor }: Props): JSX.Element | null {
  const open = editor.dialog.value;
  if (!open) return null;
  if (open.kind === "sheet") return <SheetDialog editor={editor} file={open.file} />;
  if (open.kind === "stamp") return <StampDialog editor={editor} subject={open} />;
  const Open = DIALOGS[open.kind];
  return <Open editor={editor} />;
}

function GoTo({ editor }: Props): JSX.Element {
  const { width, height } = editor.document.size.value;
  const [cell, setCell] = useState(editor.navigation.onMap(editor.viewport.middle) ?? { x: 0, y: 0 });
  const { axes } = words();
  return (
    <FormDialog editor={editor} title={words().goTo} action={words().go} onSubmit={() => editor.navigation.goTo(cell)}>
      <div class="fields">
        <NumberField label={axes.x} min={0} max={width - 1} value={cell.x} onChange={(x) => setCell({ ...cell, x })} />
        <NumberField label={axes.y} min={0} max={height - 1} value={cell.y} onChange={(y) => setCell({ ...cell, y })} />
      </div>
    </FormDialog>
  );
}

function Export({ editor }: Props): JSX.Element {
  const { map, tiles } = editor.document;
  const sides = [...new Set([map.tileWidth, 64, 32, 16, 8, 4, 2, 1])]
    .filter((side) => side * Math.max(map.width, map.height) <= MOST_PIXELS)
    .sort((a, b) => b - a);
  function save(data: FormData): void {
    const pictures = tiles.value.map(({ pixels }) => pixels);
    paintWhole(map, pictures, Number(data.get("side")), editor.layers.opacities.value).toBlob(async (blob) => {
      if (!blob) return app.notify(words().exportFailed);
      download(`${editor.host.name.peek().replace(/\.ehm$/i, "")}.png`, new Uint8Array(await blob.arrayBuffer()));
    });
  }
  return (
    <FormDialog editor={editor} title={words().exportPng} action={words().download} onSubmit={save}>
      <label class="field">
        {words().pictureSize}
        <select name="side">
          {sides.map((side) => (
            <option key={side} value={side}>
              {words().pixels(side * map.width, side * map.height, side)}
            </option>
          ))}
        </select>
      </label>
      <p class="note">{words().exportLimit(MOST_PIXELS)}</p>
    </FormDialog>
  );
}
