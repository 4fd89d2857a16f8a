import type { JSX } from "preact";
import { ToolButton } from "../../icons.js";
import { keyOf } from "../../keys.js";
import { type MapEditor, TRAVEL_MODES } from "../map-editor.js";
import { JUMP_TARGETS } from "../navigation.js";
import { Swatch } from "../palette/swatch.js";
import { turnWholeMap } from "../turns.js";
import { words } from "../words/index.js";
import { TurnButtons, TurnsPictures } from "./turn-buttons.js";

const MOST_PASSAGES = 50;

export function MapPanel({ editor }: { readonly editor: MapEditor }): JSX.Element {
  const say = words();
  const open = (kind: "settings" | "resize" | "export") => (): void => {
    editor.dialog.value = { kind };
  };
  return (
    <>
      <div class="actions">
        <ToolButton worded icon="settings" label={say.settings} onClick={open("settings")} />
        <ToolButton worded icon="resize" label={say.resize} onClick={open("resize")} />
        <ToolButton worded icon="picture" label={say.exportPng} onClick={open("export")} />
        <ToolButton
          worded
          icon="links"
          label={say.linkedMaps}
          shortcut={keyOf("linkedMaps")}
          onClick={() => editor.host.showLinkedMaps()}
        />
      </div>
      <div class="row turns">
        <span class="note">{say.turn}</span>
        <TurnButtons of="map" onTurn={(turn) => turnWholeMap(editor, turn)} />
        <TurnsPictures editor={editor} />
      </div>
      <div class="row">
        <span class="note">{say.find}</span>
        {JUMP_TARGETS.map((type) => (
          <button
            key={type}
            type="button"
            class="button small icon"
            aria-label={say.jumpTo[type]}
            title={`${say.jumpTo[type]} (${keyOf(type)})`}
            onClick={() => editor.navigation.jumpTo(type)}
          >
            <Swatch picture={editor.tiles.kitTile(type)} />
          </button>
        ))}
      </div>
      <fieldset class="row" aria-label={say.reach} title={`${say.reachNote} (${keyOf("reach")})`}>
        <span class="note">{say.reach}</span>
        {TRAVEL_MODES.map((travel) => (
          <button
            key={travel}
            type="button"
            class="button small icon"
            aria-label={say.travels[travel]}
            title={`${say.travels[travel]} (${keyOf("reach")})`}
            aria-pressed={editor.reachOf.value === travel}
            onClick={() => {
              editor.reachOf.value = editor.reachOf.value === travel ? undefined : travel;
            }}
          >
            <Swatch picture={editor.tiles.kitTile(travel === "foot" ? "player" : travel)} />
          </button>
        ))}
      </fieldset>
      {editor.reachOf.value && <p class="note">{`${say.travels[editor.reachOf.value]}. ${say.reachNote}`}</p>}
      <ul class="map-list">
        {editor.document.meta.value.passages?.slice(0, MOST_PASSAGES).map(({ x, y, to }) => (
          <li key={`${x} ${y}`}>
            <button type="button" onClick={() => editor.navigation.goTo({ x, y })}>
              {`${say.passageAt(x, y)} → ${to.map ?? ""} ${to.x}, ${to.y}`}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
