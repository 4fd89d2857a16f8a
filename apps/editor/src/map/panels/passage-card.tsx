import { decodeEggMap, type EggMap, findPlayer, type Passage, readTiles } from "@gridcade/eggmap";
import { MAX_SIDE } from "@gridcade/eggmap/internal";
import { sameName } from "@gridcade/game-egg-hunter/rules";
import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { NumberField } from "../../fields/number-field.js";
import { ToolButton } from "../../icons.js";
import type { MapEditor } from "../map-editor.js";
import { paintWhole } from "../map-picture.js";
import type { Cell } from "../model/index.js";
import { attempt } from "../refusals.js";
import { words } from "../words/index.js";

type Neighbours = Awaited<ReturnType<MapEditor["host"]["neighbours"]>>;

const PREVIEW_PIXELS = 512;

/** Says where the chosen passage leads. */
export function PassageCard({ editor }: { readonly editor: MapEditor }): JSX.Element | null {
  const passage = editor.navigation.passage.value;
  void editor.document.revision.value;
  if (!passage || !editor.navigation.isPassage(passage.cell)) return null;
  return <Card key={`${passage.cell.x} ${passage.cell.y}`} editor={editor} {...passage} />;
}

function Card({ editor, cell, pointing }: { editor: MapEditor; cell: Cell; pointing: boolean }): JSX.Element {
  const say = words();
  const [neighbours, setNeighbours] = useState<Neighbours>([]);
  useEffect(() => {
    // With no list, a passage can still lead within this map.
    editor.host.neighbours().then(setNeighbours, () => {});
  }, [editor]);
  const to = editor.document.meta.value.passages?.find(({ x, y }) => x === cell.x && y === cell.y)?.to;
  const lead = (target: Passage["to"] | undefined): void => attempt(() => editor.document.setTarget(cell, target));
  const names = new Set([
    ...neighbours.map(({ name }) => name).filter((name) => /\.ehm$/i.test(name)),
    ...(to?.map ? [to.map] : []),
  ]);
  const other = neighbours.find(({ name }) => to?.map !== undefined && sameName(name, to.map));
  const otherMap = useMemo(() => other && decodeEggMap(other.bytes).map, [other?.bytes]);
  const size = to?.map ? otherMap : editor.document.size.value;
  const setPointing = (wanted: boolean): void => {
    editor.navigation.passage.value = { cell, pointing: wanted };
  };
  function chooseMap(name: string): void {
    const { map } = decodeEggMap(neighbours.find((neighbour) => neighbour.name === name)?.bytes ?? new Uint8Array());
    const player = map && findPlayer(map);
    lead(name ? { map: name, x: player?.x ?? 0, y: player?.y ?? 0 } : undefined);
  }

  if (pointing) {
    return (
      <section class="passage-card pointing" aria-label={say.passageAt(cell.x, cell.y)}>
        <header>
          <b>{say.pointAtTarget}</b>
          <ToolButton icon="close" label={say.cancel} onClick={() => setPointing(false)} />
        </header>
      </section>
    );
  }
  return (
    <section class="passage-card" aria-label={say.passageAt(cell.x, cell.y)}>
      <header>
        <b>{say.passageAt(cell.x, cell.y)}</b>
        {to && <ToolButton icon="bin" label={say.unlink} onClick={() => lead(undefined)} />}
        <ToolButton
          icon="close"
          label={say.close}
          onClick={() => {
            editor.navigation.passage.value = undefined;
          }}
        />
      </header>
      <label class="field">
        {say.leadsTo}
        <select value={to?.map ?? ""} onChange={({ currentTarget }) => chooseMap(currentTarget.value)}>
          <option value="">{say.thisMap}</option>
          {[...names].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {to && (
        <div class="fields">
          {(["x", "y"] as const).map((axis) => (
            <NumberField
              key={`${axis} ${to.map}`}
              document={editor.document}
              label={say.axes[axis]}
              min={0}
              max={(size?.[axis === "x" ? "width" : "height"] ?? MAX_SIDE) - 1}
              value={to[axis]}
              onChange={(at) => lead({ ...to, [axis]: at })}
            />
          ))}
        </div>
      )}
      {otherMap && to && <OtherMap map={otherMap} target={to} onPoint={(at) => lead({ ...to, ...at })} />}
      {!to?.map && <ToolButton worded icon="target" label={say.point} onClick={() => setPointing(true)} />}
    </section>
  );
}

function OtherMap({ map, target, onPoint }: { map: EggMap; target: Cell; onPoint(cell: Cell): void }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const picture = paintWhole(map, readTiles(map) ?? [], Math.ceil(PREVIEW_PIXELS / Math.max(map.width, map.height)));
    holder.current?.append(picture);
    return () => picture.remove();
  }, [map]);
  const point = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    onPoint({
      x: Math.floor(((clientX - left) / width) * map.width),
      y: Math.floor(((clientY - top) / height) * map.height),
    });
  };
  return (
    <div ref={holder} class="other-map" title={words().pointAtTarget} onPointerUp={point}>
      <span
        style={{ left: `${(100 * (target.x + 0.5)) / map.width}%`, top: `${(100 * (target.y + 0.5)) / map.height}%` }}
      />
    </div>
  );
}
