import type { JSX } from "preact";
import { ToolIcon } from "../../icons.js";
import type { LayerMode } from "../layer-modes.js";
import type { MapEditor } from "../map-editor.js";
import { ALL_LAYERS } from "../model/index.js";
import { words } from "../words/index.js";

const NEXT: Readonly<Record<LayerMode, LayerMode>> = { shown: "dimmed", dimmed: "hidden", hidden: "shown" };

/** The highest first, as they are stacked. */
export function Layers({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const modes = editor.layers.modes.value;
  const painted = editor.tools.chosenLayers();
  const say = words();
  const isolate = (z: number): void => {
    const alone = modes.every((mode, other) => (mode === "shown") === (other === z));
    editor.layers.modes.value = modes.map((_, other) => (alone || other === z ? "shown" : "dimmed"));
  };
  return (
    <ul class="map-layers">
      {ALL_LAYERS.toReversed().map((z) => {
        const mode = modes[z] as LayerMode;
        const state = `${say.layers[z]}: ${say.modes[mode]}`;
        return (
          <li key={z} class={mode} aria-current={painted.includes(z)}>
            <button type="button" class="name" title={say.isolate} onClick={() => isolate(z)}>
              <b>{z}</b>
              {say.layers[z]}
              {painted.includes(z) && <ToolIcon name="brush" />}
            </button>
            <button
              type="button"
              aria-label={state}
              title={`${state}. ${say.cycle}`}
              onClick={() => {
                editor.layers.modes.value = modes.with(z, NEXT[mode]);
              }}
            >
              <ToolIcon name={mode} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
