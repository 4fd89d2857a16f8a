import type { JSX } from "preact";
import { ToolButton } from "../../icons.js";
import { keyOf } from "../../keys.js";
import { Swatch } from "../palette/swatch.js";
import { words } from "../words/index.js";
import { SOUGHT, TRAVELS, type Workbench } from "../workbench.js";

const MOST_PASSAGES = 50;

export function MapPanel({ bench }: { readonly bench: Workbench }): JSX.Element {
  const say = words();
  const open = (kind: "settings" | "resize" | "export") => (): void => {
    bench.dialog.value = { kind };
  };
  return (
    <>
      <div class="actions">
        <ToolButton worded icon="settings" label={say.settings} onClick={open("settings")} />
        <ToolButton worded icon="resize" label={say.resize} onClick={open("resize")} />
        <ToolButton worded icon="picture" label={say.exportPng} onClick={open("export")} />
      </div>
      <div class="row">
        <span class="note">{say.find}</span>
        {SOUGHT.map((type) => (
          <button
            key={type}
            type="button"
            class="button small icon"
            aria-label={say.jumpTo[type]}
            title={`${say.jumpTo[type]} (${keyOf(type)})`}
            onClick={() => bench.jumpTo(type)}
          >
            <Swatch picture={bench.kitTile(type)} />
          </button>
        ))}
      </div>
      <fieldset class="row" aria-label={say.reach} title={`${say.reachNote} (${keyOf("reach")})`}>
        <span class="note">{say.reach}</span>
        {TRAVELS.map((travel) => (
          <button
            key={travel}
            type="button"
            class="button small icon"
            aria-label={say.travels[travel]}
            title={`${say.travels[travel]} (${keyOf("reach")})`}
            aria-pressed={bench.reachOf.value === travel}
            onClick={() => {
              bench.reachOf.value = bench.reachOf.value === travel ? undefined : travel;
            }}
          >
            <Swatch picture={bench.kitTile(travel === "foot" ? "player" : travel)} />
          </button>
        ))}
      </fieldset>
      {bench.reachOf.value && <p class="note">{`${say.travels[bench.reachOf.value]}. ${say.reachNote}`}</p>}
      <ul class="map-list">
        {bench.document.meta.value.passages?.slice(0, MOST_PASSAGES).map(({ x, y, to }) => (
          <li key={`${x} ${y}`}>
            <button type="button" onClick={() => bench.goTo({ x, y })}>
              {`${say.passageAt(x, y)} → ${to.map ?? ""} ${to.x}, ${to.y}`}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
