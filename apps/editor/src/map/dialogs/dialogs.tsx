import { download } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../../app.js";
import { NumberField } from "../../fields/number-field.js";
import { paintWhole } from "../map-picture.js";
import { words } from "../words/index.js";
import type { Workbench } from "../workbench.js";
import { FormDialog } from "./form-dialog.js";
import { ResizeDialog } from "./resize-dialog.js";
import { SettingsDialog } from "./settings-dialog.js";
import { SheetDialog } from "./sheet-dialog.js";

interface Props {
  readonly bench: Workbench;
}

const DIALOGS = { settings: SettingsDialog, resize: ResizeDialog, export: Export, "go-to": GoTo } as const;
/** The longest side of an exported picture. Larger canvases fail in some browsers. */
const MOST_PIXELS = 8192;

export function Dialogs({ bench }: Props): JSX.Element | null {
  const open = bench.dialog.value;
  if (!open) return null;
  if (open.kind === "sheet") return <SheetDialog bench={bench} file={open.file} />;
  const Open = DIALOGS[open.kind];
  return <Open bench={bench} />;
}

function GoTo({ bench }: Props): JSX.Element {
  const { width, height } = bench.document.size.value;
  const [cell, setCell] = useState(bench.onMap(bench.viewport.middle) ?? { x: 0, y: 0 });
  const { axes } = words();
  return (
    <FormDialog bench={bench} title={words().goTo} action={words().go} onSubmit={() => bench.goTo(cell)}>
      <div class="fields">
        <NumberField label={axes.x} min={0} max={width - 1} value={cell.x} onChange={(x) => setCell({ ...cell, x })} />
        <NumberField label={axes.y} min={0} max={height - 1} value={cell.y} onChange={(y) => setCell({ ...cell, y })} />
      </div>
    </FormDialog>
  );
}

function Export({ bench }: Props): JSX.Element {
  const { map, tiles } = bench.document;
  const sides = [...new Set([map.tileWidth, 64, 32, 16, 8, 4, 2, 1])]
    .filter((side) => side * Math.max(map.width, map.height) <= MOST_PIXELS)
    .sort((a, b) => b - a);
  function save(data: FormData): void {
    const pictures = tiles.value.map(({ pixels }) => pixels);
    paintWhole(map, pictures, Number(data.get("side")), bench.opacities.value).toBlob(async (blob) => {
      if (!blob) return app.notify(words().exportFailed);
      download(`${bench.desk.name.peek().replace(/\.ehm$/i, "")}.png`, new Uint8Array(await blob.arrayBuffer()));
    });
  }
  return (
    <FormDialog bench={bench} title={words().exportPng} action={words().download} onSubmit={save}>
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
