import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ToolButton } from "../../icons.js";
import { addedSheets, removeSheet } from "../added-sheets.js";
import type { MapEditor } from "../map-editor.js";
import { ALL_LAYERS, type Tile } from "../model/index.js";
import { words } from "../words/index.js";
import { ChosenTile } from "./chosen-tile.js";
import { StampShelf } from "./stamp-shelf.js";
import { StampSwatch, Swatch } from "./swatch.js";
import { type Entry, TileGrid } from "./tile-grid.js";

interface SheetProps {
  readonly editor: MapEditor;
  /** The Z-index that the palette is filtered by. */
  readonly z: number | undefined;
}

/** A strip that is longer than this is folded, as a map's own sheet is. */
const MOST_COLUMNS = 64;
const SHOWN_WHOLE = ["things", "nature", "decor"];
const SHEETS = { kit: KitSheet, map: OwnSheet, stamps: StampShelf };

export function Palette({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const [z, setZ] = useState<number>();
  const picker = useRef<HTMLInputElement>(null);
  const sheet = editor.sheet.value;
  const added = typeof sheet === "number" ? addedSheets.value[sheet] : undefined;
  const Sheet = typeof sheet === "number" ? AddedSheet : SHEETS[sheet];
  return (
    <>
      <div class="palette-bar">
        <select
          aria-label={words().sheet}
          value={sheet}
          onChange={({ currentTarget: { value } }) => {
            editor.sheet.value = value in SHEETS ? (value as keyof typeof SHEETS) : Number(value);
          }}
        >
          <option value="kit">{words().kitSheet}</option>
          <option value="map">{words().ownSheet}</option>
          <option value="stamps">{words().stamps.shelf}</option>
          {addedSheets.value.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label={words().filter}
          title={words().filter}
          value={z ?? ""}
          disabled={sheet === "stamps"}
          onChange={({ currentTarget: { value } }) => setZ(value ? Number(value) : undefined)}
        >
          <option value="">{words().anyZ}</option>
          {ALL_LAYERS.map((layer) => (
            <option key={layer} value={layer}>{`Z ${layer}`}</option>
          ))}
        </select>
        <ToolButton icon="add-picture" label={words().addSheet} onClick={() => picker.current?.click()} />
        {added && (
          <ToolButton
            icon="bin"
            label={words().removeSheet}
            onClick={() => {
              editor.sheet.value = "kit";
              removeSheet(added);
            }}
          />
        )}
        <input
          ref={picker}
          type="file"
          accept="image/png"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            currentTarget.value = "";
            if (file) editor.dialog.value = { kind: "sheet", file };
          }}
        />
      </div>
      <div class="palette-sheet" data-empty={z === undefined ? words().emptySheet : words().noneOnZ(z)}>
        <Sheet key={sheet} editor={editor} z={z} />
      </div>
      <ChosenTile editor={editor} />
    </>
  );
}

function KitSheet({ editor, z }: SheetProps): JSX.Element {
  const { kit } = editor;
  const [unfolded, setUnfolded] = useState<string>();
  const choice = editor.tools.choice.value;
  const passes = (tile: Tile): boolean => z === undefined || editor.tiles.current(tile).z === z;
  const terrains = kit.terrains.filter(({ icon }) => passes(icon));
  const stamps = kit.stamps.filter(({ stamp }) => stamp.tiles.some(passes));
  const groups = kit.groups
    .map(({ name, tiles }) => ({ name, entries: tiles.filter(passes).map((tile, index) => ({ tile, index })) }))
    .filter(({ entries }) => entries.length > 0);
  const titles: Readonly<Record<string, string>> = { ...words().terrains, ...words().groups };
  const whole = (names: readonly string[]): JSX.Element[] =>
    groups
      .filter(({ name }) => names.includes(name))
      .map(({ name, entries }) => (
        <div key={name}>
          <h3>{titles[name]}</h3>
          <TileGrid editor={editor} entries={entries} />
        </div>
      ));
  const pieces = groups.filter(({ name }) => !SHOWN_WHOLE.includes(name));

  return (
    <>
      {terrains.length > 0 && (
        <div>
          <h3>{titles.terrains}</h3>
          <div class="terrains">
            {terrains.map(({ name, icon }) => (
              <button
                key={name}
                type="button"
                class="tile"
                aria-pressed={choice.kind === "terrain" && choice.terrain === name}
                onClick={() => editor.tools.choose({ kind: "terrain", terrain: name })}
              >
                <Swatch picture={icon} />
                {titles[name]}
              </button>
            ))}
          </div>
        </div>
      )}
      {whole(SHOWN_WHOLE.slice(0, 1))}
      {stamps.length > 0 && (
        <div>
          <h3>{titles.stamps}</h3>
          <div class="stamps">
            {stamps.map(({ name, stamp }) => (
              <button
                key={name}
                type="button"
                class="tile"
                aria-label={words().kit[name]}
                title={words().kit[name]}
                aria-pressed={choice.kind === "stamp" && choice.stamp === stamp}
                onClick={() => editor.tools.choose({ kind: "stamp", stamp })}
              >
                <StampSwatch stamp={stamp} />
              </button>
            ))}
          </div>
        </div>
      )}
      {whole(SHOWN_WHOLE.slice(1))}
      {pieces.length > 0 && (
        <div>
          <h3>{titles.pieces}</h3>
          {pieces.map(({ name, entries }) => (
            <details key={name} open={name === unfolded}>
              {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
              <summary
                onClick={(event) => {
                  event.preventDefault();
                  setUnfolded(name === unfolded ? undefined : name);
                }}
              >
                {titles[name]}
              </summary>
              {name === unfolded && <TileGrid editor={editor} entries={entries} />}
            </details>
          ))}
        </div>
      )}
    </>
  );
}

function OwnSheet({ editor, z }: SheetProps): JSX.Element | null {
  const { tiles, meta } = editor.document;
  const frames = new Set(Object.values(meta.value.animations ?? {}).flat());
  const entries = tiles.value.flatMap((tile, index): Entry[] =>
    frames.has(index) || (z !== undefined && tile.z !== z) ? [] : [{ tile, index, element: index }],
  );
  return entries.length > 0 ? <TileGrid editor={editor} entries={entries} /> : null;
}

function AddedSheet({ editor, z }: SheetProps): JSX.Element | null {
  const sheet = addedSheets.value[editor.sheet.value as number]?.cut();
  if (!sheet) return null;
  const entries = sheet.tiles.map((tile, index) => ({
    index,
    tile: tile && (z === undefined || editor.tiles.current(tile).z === z) ? tile : undefined,
  }));
  const columns = sheet.rows > 1 && sheet.columns <= MOST_COLUMNS ? sheet.columns : undefined;
  return entries.some(({ tile }) => tile) ? <TileGrid editor={editor} entries={entries} columns={columns} /> : null;
}
