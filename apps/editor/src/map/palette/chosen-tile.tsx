import { ELEMENT_TYPES, type ElementType } from "@gridcade/eggmap";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app } from "../../app.js";
import type { MapEditor } from "../map-editor.js";
import { ALL_LAYERS, type Properties, type Tile } from "../model/index.js";
import { attempt } from "../refusals.js";
import { words } from "../words/index.js";
import { nameOf, StampSwatch, Swatch } from "./swatch.js";

/** A picture of what the brush holds. */
export function BrushSwatch({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const choice = editor.tools.choice.value;
  if (choice.kind === "stamp") return <StampSwatch stamp={choice.stamp} />;
  return <Swatch picture={choice.kind === "tile" ? choice.tile : editor.tiles.iconOf(choice.terrain)} />;
}

/** What the brush holds, and the properties that its tiles have everywhere in this map. */
export function ChosenTile({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const choice = editor.tools.choice.value;
  const say = words();
  if (choice.kind === "terrain") {
    return (
      <div class="chosen-tile plain">
        <Swatch picture={editor.tiles.iconOf(choice.terrain)} />
        <b>{say.terrains[choice.terrain]}</b>
        <p class="note">{say.terrainNotes[choice.terrain]}</p>
      </div>
    );
  }
  if (choice.kind === "tile") {
    const element = editor.tiles.elementOf(choice.tile, choice.element);
    const tile = editor.tiles.current(choice.tile, element);
    return (
      <div class="chosen-tile">
        <Swatch picture={tile} />
        <b>{nameOf(tile) ?? (element === undefined ? say.newTile : say.tileNumber(element))}</b>
        <PropertyFields editor={editor} tiles={[tile]} hint={element} />
      </div>
    );
  }
  // A stamp copied from a map has its own Z-index for each tile.
  const { stamp } = choice;
  const block = editor.kit.stamps.find((one) => one.stamp === stamp);
  const fromMap = stamp.planes.some(({ z }) => z !== undefined);
  return (
    <div class={`chosen-tile ${fromMap ? "plain" : ""}`}>
      <StampSwatch stamp={stamp} />
      <b>{block ? say.kit[block.name] : say.stamp(stamp.width, stamp.height)}</b>
      {fromMap ? (
        <p class="note">{`Z ${editor.tools.chosenLayers().join(", ")}`}</p>
      ) : (
        <PropertyFields editor={editor} tiles={stamp.tiles} />
      )}
    </div>
  );
}

function PropertyFields({
  editor,
  tiles,
  hint,
}: {
  editor: MapEditor;
  tiles: readonly Tile[];
  hint?: number;
}): JSX.Element {
  const { document } = editor;
  const say = words();
  const current = tiles.map((tile) => editor.tiles.current(tile, hint));
  const shared = <Key extends keyof Properties>(key: Key): Tile[Key] | undefined =>
    current.every((tile) => tile[key] === current[0]?.[key]) ? current[0]?.[key] : undefined;
  function change(properties: Properties): void {
    const subjects = tiles.map((tile) => editor.tiles.elementOf(tile, hint) ?? tile);
    const covered = subjects.reduce<number>(
      (sum, one) => sum + (typeof one === "number" ? document.preview(one, properties).covered : 0),
      0,
    );
    attempt(() => document.setProperties(subjects, properties));
    if (covered > 0) app.notify(say.covered(covered));
  }
  const mixed = (
    <option value="" disabled>
      {say.mixed}
    </option>
  );
  return (
    <>
      <label class="check">
        <input
          type="checkbox"
          checked={shared("blocking") === true}
          indeterminate={shared("blocking") === undefined}
          onChange={({ currentTarget }) => change({ blocking: currentTarget.checked })}
        />
        {say.blocking}
      </label>
      <div class="fields">
        <label class="field">
          {say.type}
          <select
            value={shared("type") ?? ""}
            onChange={({ currentTarget }) => change({ type: currentTarget.value as ElementType })}
          >
            {shared("type") === undefined && mixed}
            {ELEMENT_TYPES.map((type) => (
              <option key={type} value={type}>
                {say.types[type]}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {say.zIndex}
          <select
            value={shared("z") ?? ""}
            onChange={({ currentTarget }) => change({ z: Number(currentTarget.value) })}
          >
            {shared("z") === undefined && mixed}
            {ALL_LAYERS.map((z) => (
              <option key={z} value={z}>{`${z} · ${say.layers[z]}`}</option>
            ))}
          </select>
        </label>
      </div>
      <LaidCount editor={editor} elements={tiles.flatMap((tile) => editor.tiles.elementOf(tile, hint) ?? [])} />
    </>
  );
}

/** Takes up its line even when the count is 0, so that the palette does not jump at the first dab. */
function LaidCount({ editor, elements }: { editor: MapEditor; elements: readonly number[] }): JSX.Element {
  const { document } = editor;
  const count = useMemo(() => document.countLaid(elements), [document.revision.value, elements.join()]);
  return <p class="note laid">{words().appliesTo(count)}</p>;
}
