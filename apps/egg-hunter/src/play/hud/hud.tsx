import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { words } from "../../words/index.js";
import { type Session, toggleSpeed } from "../session.js";
import { Inventory } from "./inventory.js";
import { Minimap } from "./minimap.js";
import { Prompt } from "./prompt.js";

const MINIMAP_SPAN = 36;

export function Hud({ session, onMap }: { session: Session; onMap: () => void }): JSX.Element {
  const t = words();
  return (
    <div class="hud">
      <Inventory session={session} />
      <div class="corner">
        <button type="button" class="minimap-button" title={t.actions.map} onClick={onMap}>
          <Minimap session={session} span={MINIMAP_SPAN} />
        </button>
        <button
          type="button"
          class={`button icon ${session.speed > 1 ? "primary" : ""}`}
          title={t.actions.speed}
          onClick={() => toggleSpeed(session)}
        >
          <span class="spoken">{t.actions.speed} </span>
          {session.speed}×
        </button>
        <IconButton glyph="menu" label={t.actions.menu} onClick={session.pause} />
      </div>
      <Prompt session={session} />
    </div>
  );
}
