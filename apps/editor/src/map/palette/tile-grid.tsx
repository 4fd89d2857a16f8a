import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp } from "../../clamp.js";
import type { MapEditor } from "../map-editor.js";
import { between } from "../model/area.js";
import { stampOf, type Tile } from "../model/index.js";
import { words } from "../words/index.js";
import { nameOf, Swatch } from "./swatch.js";

export interface Entry {
  /** None for a gap. */
  readonly tile?: Tile;
  /** Its place in its sheet. */
  readonly index: number;
  readonly element?: number;
}

interface TileGridProps {
  readonly editor: MapEditor;
  readonly entries: readonly Entry[];
  /** For a sheet whose layout means something. Others take the width that there is. */
  readonly columns?: number;
}

const PAGE = 1024;
/** With more columns than this a sheet scrolls sideways, and a finger is for that. */
const FITTING_COLUMNS = 9;

/** Tiles to pick from. A drag, a click with Shift, or the arrows with Shift, pick a block of them as a stamp. */
export function TileGrid({ editor, entries: all, columns }: TileGridProps): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const anchor = useRef(0);
  const dragged = useRef<number | undefined>(undefined);
  const [page, setPage] = useState(0);
  const [focused, setFocused] = useState(0);
  const perPage = columns ? columns * Math.ceil(PAGE / columns) : PAGE;
  const pages = Math.ceil(all.length / perPage);
  const first = clamp(page, 0, pages - 1) * perPage;
  const entries = all.slice(first, first + perPage);
  const choice = editor.tools.choice.value;
  const chosen = new Set(
    (choice.kind === "tile" ? [choice.tile] : choice.kind === "stamp" ? choice.stamp.tiles : []).map(
      ({ pixels }) => pixels,
    ),
  );

  const across = (): number => getComputedStyle(grid.current as Element).gridTemplateColumns.split(" ").length;
  function pick(at: number, extending: boolean): void {
    if (!extending) anchor.current = at;
    setFocused(at);
    const { tile, element } = entries[at] ?? {};
    if (at === anchor.current) {
      if (tile) editor.tools.choose({ kind: "tile", tile, element });
      return;
    }
    const pitch = across();
    const corner = (index: number): { x: number; y: number } => ({ x: index % pitch, y: Math.floor(index / pitch) });
    const { x, y, width, height } = between(corner(anchor.current), corner(at));
    const rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => entries[(y + row) * pitch + x + column]?.tile),
    );
    if (rows.flat().some(Boolean)) editor.tools.choose({ kind: "stamp", stamp: stampOf(rows) });
  }
  const indexUnder = ({ clientX, clientY }: PointerEvent): number =>
    [...(grid.current?.children ?? [])].indexOf(document.elementFromPoint(clientX, clientY) as Element);

  function onPointerMove(event: PointerEvent): void {
    const [at, last] = [indexUnder(event), dragged.current];
    if (event.buttons !== 1 || last === undefined || at < 0 || at === last) return;
    dragged.current = at;
    pick(at, true);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across(), ArrowDown: across() }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = grid.current?.children[focused + step] as HTMLElement | undefined;
    next?.focus();
    if (next) pick(focused + step, event.shiftKey);
  }

  return (
    <>
      <div
        ref={grid}
        role="toolbar"
        class={`tile-grid ${columns && columns > FITTING_COLUMNS ? "wide" : ""}`}
        style={columns ? { gridTemplateColumns: `repeat(${columns}, minmax(1.7rem, 3rem))` } : undefined}
        onPointerDown={(event) => {
          const at = indexUnder(event);
          dragged.current = at < 0 ? undefined : at;
          if (at >= 0 && !event.shiftKey) anchor.current = at;
        }}
        onPointerMove={onPointerMove}
        onPointerLeave={() => {
          dragged.current = undefined;
        }}
        onKeyDown={onKeyDown}
      >
        {entries.map(({ tile, index, element }, at) => {
          const name = (tile && nameOf(tile)) ?? words().tileNumber(index);
          const alike = choice.kind === "tile" && element !== undefined && (choice.element ?? element) !== element;
          return (
            <button
              key={index}
              type="button"
              class="tile"
              aria-label={name}
              aria-disabled={!tile}
              aria-pressed={!!tile && chosen.has(tile.pixels) && !alike}
              title={name}
              tabIndex={at === Math.min(focused, entries.length - 1) ? 0 : -1}
              onClick={(event) => pick(at, event.shiftKey)}
            >
              {tile && <Swatch picture={tile} />}
            </button>
          );
        })}
      </div>
      {pages > 1 && (
        <label class="field">
          {words().page}
          <select value={first / perPage} onChange={({ currentTarget }) => setPage(Number(currentTarget.value))}>
            {Array.from({ length: pages }, (_, at) => (
              <option key={at} value={at}>{`${at + 1} / ${pages}`}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
