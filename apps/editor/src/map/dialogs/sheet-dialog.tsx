import { MAX_FILE_BYTES } from "@gridcade/eggmap/internal";
import { readPicked } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { app } from "../../app.js";
import { NumberField } from "../../fields/number-field.js";
import { addedSheets, addSheet } from "../added-sheets.js";
import type { MapEditor } from "../map-editor.js";
import { type Cutting, cutSheet, type Picture, readPicture } from "../model/index.js";
import { imageOf } from "../palette/swatch.js";
import { explain } from "../refusals.js";
import { words } from "../words/index.js";
import { closeDialog, FormDialog } from "./form-dialog.js";

const MEASURES = ["tileWidth", "tileHeight", "margin", "spacing"] as const;
const LARGEST_TILE = 1024;

interface Png {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly picture: Picture;
}

/** Cuts a PNG into tiles, and shows the cuts as they are typed. */
export function SheetDialog({ editor, file }: { readonly editor: MapEditor; readonly file: File }): JSX.Element | null {
  const [png, setPng] = useState<Png>();
  useEffect(() => {
    readPicked(file, MAX_FILE_BYTES)
      .then((bytes) => setPng({ name: file.name, bytes, picture: readPicture(bytes) }))
      .catch((error) => {
        closeDialog(editor);
        app.notify(`${file.name}: ${explain(error)}`);
      });
  }, [file]);
  return png ? <Cutter editor={editor} {...png} /> : null;
}

function Cutter({ editor, name, bytes, picture }: Png & { editor: MapEditor }): JSX.Element {
  const { width, height } = picture;
  const [cutting, setCutting] = useState<Required<Cutting>>(() => {
    const side = [editor.document.map.tileWidth, 32, 16, 48, 24].find((one) => width % one === 0 && height % one === 0);
    const usual = side ?? Math.min(editor.document.map.tileWidth, width, height);
    return { tileWidth: usual, tileHeight: usual, margin: 0, spacing: 0 };
  });
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => canvas.current?.getContext("2d", { willReadFrequently: true })?.putImageData(imageOf(picture), 0, 0),
    [picture],
  );
  function add(): void {
    const sheet = cutSheet(picture, cutting);
    const tile = sheet.tiles.find(Boolean);
    addSheet({ name, bytes, cutting }, sheet);
    editor.sheet.value = addedSheets.value.length - 1;
    if (tile) editor.tools.choose({ kind: "tile", tile });
  }

  const { tileWidth, tileHeight, margin, spacing } = cutting;
  return (
    <FormDialog editor={editor} title={words().addSheet} action={words().add} onSubmit={add}>
      <p class="note">{`${name} · ${width} × ${height}`}</p>
      <div class="cutter" style={{ width: `min(100%, ${(14 * width) / height}rem)` }}>
        <canvas ref={canvas} width={width} height={height} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <pattern
            id="cuts"
            patternUnits="userSpaceOnUse"
            x={margin}
            y={margin}
            width={tileWidth + spacing}
            height={tileHeight + spacing}
          >
            <rect
              width={tileWidth}
              height={tileHeight}
              fill="none"
              stroke="#ffc933"
              stroke-width={Math.max(width, height) / 150}
            />
          </pattern>
          <rect x={margin} y={margin} width={width} height={height} fill="url(#cuts)" />
        </svg>
      </div>
      <div class="fields">
        {MEASURES.map((measure, at) => (
          <NumberField
            key={measure}
            label={words().cutting[measure]}
            min={at < 2 ? 1 : 0}
            max={LARGEST_TILE}
            value={cutting[measure]}
            onChange={(pixels) => setCutting({ ...cutting, [measure]: pixels })}
          />
        ))}
      </div>
    </FormDialog>
  );
}
