import { IconButton } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import type { Hunt } from "../hunt.js";
import { Inventory } from "./inventory.js";
import { Minimap } from "./minimap.js";
import { Prompt } from "./prompt.js";

const MINIMAP_SPAN = 36;

export function Hud({ hunt, onOpen }: { hunt: Hunt; onOpen: (what: "map" | "menu") => void }): JSX.Element {
  const t = words();
  return (
    <div class="hud">
      <Inventory hunt={hunt} />
      <div class="corner">
        <button type="button" class="minimap-button" title={t.actions.map} onClick={() => onOpen("map")}>
          <Minimap hunt={hunt} span={MINIMAP_SPAN} />
        </button>
        <button
          type="button"
          class={`button icon ${hunt.fast ? "primary" : ""}`}
          title={t.actions.speed}
          onClick={() => hunt.toggleSpeed()}
        >
          <span class="spoken">{t.actions.speed} </span>
          {hunt.fast ? "4×" : "1×"}
        </button>
        <IconButton glyph="menu" label={t.actions.menu} onClick={() => onOpen("menu")} />
      </div>
      <Prompt hunt={hunt} />
    </div>
  );
}
