import { download, notify } from "@gridcade/app-shell";
import { MAX_SIDE } from "@gridcade/eggmap/internal";
import type { JSX } from "preact";
import { paintWhole } from "../map-picture.js";
import { words } from "../words/index.js";
import type { Workbench } from "../workbench.js";
import { FormDialog, NumberField } from "./form-dialog.js";
import { SettingsDialog } from "./settings-dialog.js";
import { SheetDialog } from "./sheet-dialog.js";

interface Props {
  readonly bench: Workbench;
}

const DIALOGS = { settings: SettingsDialog, resize: Resize, export: Export, "go-to": GoTo } as const;
/** The longest side of an exported picture. Larger canvases fail in some browsers. */
const MOST_PIXELS = 8192;
const SHARES = [0, 0.5, 1];

export function Dialogs({ bench }: Props): JSX.Element | null {
  const open = bench.dialog.value;
  if (!open) return null;
  if (open.kind === "sheet") return <SheetDialog bench={bench} file={open.file} />;
  const Open = DIALOGS[open.kind];
  return <Open bench={bench} />;
}

function GoTo({ bench }: Props): JSX.Element {
  const { width, height } = bench.document.size.value;
  const { x = 0, y = 0 } = bench.onMap(bench.viewport.middle) ?? {};
  const go = (data: FormData): void => bench.goTo({ x: Number(data.get("x")), y: Number(data.get("y")) });
  return (
    <FormDialog bench={bench} title={words().goTo} action={words().go} onSubmit={go}>
      <div class="fields">
        <NumberField label={words().axes.x} name="x" min={0} max={width - 1} defaultValue={x} />
        <NumberField label={words().axes.y} name="y" min={0} max={height - 1} defaultValue={y} />
      </div>
    </FormDialog>
  );
}

function Resize({ bench }: Props): JSX.Element {
  const { width, height } = bench.document.size.value;
  function resize(data: FormData): void {
    const at = Number(data.get("anchor"));
    const size = { width: Number(data.get("width")), height: Number(data.get("height")) };
    bench.document.resize(size, { x: SHARES[at % 3] as number, y: SHARES[Math.floor(at / 3)] as number });
    bench.spot.value = bench.passage.value = undefined;
    bench.viewport.fit();
  }
  return (
    <FormDialog bench={bench} title={words().resize} action={words().resize} onSubmit={resize}>
      <div class="fields">
        <NumberField label={words().columns} name="width" min={1} max={MAX_SIDE} defaultValue={width} />
        <NumberField label={words().rows} name="height" min={1} max={MAX_SIDE} defaultValue={height} />
      </div>
      <fieldset class="anchors">
        <legend class="note">{words().anchor}</legend>
        {words().anchors.map((label, at) => (
          <input
            key={label}
            type="radio"
            name="anchor"
            value={at}
            defaultChecked={at === 4}
            aria-label={label}
            title={label}
          />
        ))}
      </fieldset>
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
      if (!blob) return notify(words().exportFailed);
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
