import type { JSX } from "preact";
import { Glyph } from "../ui/glyph.js";
import { words } from "../words.js";
import type { Shelves } from "./shelves.js";

/** Says so while a list lacks the game's own levels. */
export function NotLoaded({ shelves }: { shelves: Shelves }): JSX.Element | null {
  if (!shelves.incomplete.value) return null;
  return (
    <p class="not-loaded">
      <Glyph name="warning" /> <span>{words().notLoaded}</span>
      <button type="button" class="button" onClick={() => shelves.load()}>
        {words().reload}
      </button>
    </p>
  );
}
