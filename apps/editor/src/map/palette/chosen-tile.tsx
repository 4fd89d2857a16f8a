import { notify } from "@gridcade/app-shell";
import { ELEMENT_TYPES, type ElementType } from "@gridcade/eggmap";
import type { JSX } from "preact";
import { ALL_LAYERS, type Properties } from "../model/index.js";
import { words } from "../words/index.js";
import { attempt, type Workbench } from "../workbench.js";
import { nameOf, StampSwatch, Swatch } from "./swatch.js";

/** What the brush holds; for one tile, the properties that it has everywhere in this map. */
export function ChosenTile({ bench }: { readonly bench: Workbench }): JSX.Element {
  const choice = bench.choice.value;
  if (choice.kind !== "tile") {
    const { picture, name, note } =
      choice.kind === "stamp"
        ? {
            picture: <StampSwatch stamp={choice.stamp} />,
            name: words().stamp(choice.stamp.width, choice.stamp.height),
            note: `Z ${bench
              .chosenLayers()
              .sort((a, b) => a - b)
              .join(", ")}`,
          }
        : {
            picture: <Swatch picture={bench.iconOf(choice.terrain)} />,
            name: words().terrains[choice.terrain],
            note: words().terrainNotes[choice.terrain],
          };
    return (
      <div class="chosen plain">
        {picture}
        <b>{name}</b>
        <p class="note">{note}</p>
      </div>
    );
  }

  const element = bench.elementOf(choice.tile, choice.element);
  const tile = bench.current(choice.tile, element);
  function change(properties: Properties): void {
    const { covered = 0 } = element === undefined ? {} : bench.document.preview(element, properties);
    attempt(() => bench.document.setProperties(element ?? tile, properties));
    if (covered > 0) notify(words().covered(covered));
  }
  return (
    <div class="chosen">
      <Swatch picture={tile} />
      <b>{nameOf(tile) ?? (element === undefined ? words().newTile : words().tileNumber(element))}</b>
      <label class="check">
        <input
          type="checkbox"
          checked={tile.blocking}
          onChange={({ currentTarget }) => change({ blocking: currentTarget.checked })}
        />
        {words().blocking}
      </label>
      <div class="fields">
        <label class="field">
          {words().type}
          <select
            value={tile.type}
            onChange={({ currentTarget }) => change({ type: currentTarget.value as ElementType })}
          >
            {ELEMENT_TYPES.map((type) => (
              <option key={type} value={type}>
                {words().types[type]}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {words().zIndex}
          <select value={tile.z} onChange={({ currentTarget }) => change({ z: Number(currentTarget.value) })}>
            {ALL_LAYERS.map((z) => (
              <option key={z} value={z}>{`${z} · ${words().layers[z]}`}</option>
            ))}
          </select>
        </label>
      </div>
    </div>
  );
}
