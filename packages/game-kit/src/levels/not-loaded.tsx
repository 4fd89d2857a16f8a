import type { JSX } from "preact";
import { useWords } from "../app/context.js";
import { Glyph } from "../ui/glyph.js";
import type { Shelves } from "./shelves.js";

/** Says so while a list lacks the game's own levels. */
export function NotLoaded({ shelves }: { shelves: Pick<Shelves, "incomplete" | "load"> }): JSX.Element | null {
  const t = useWords();
  if (!shelves.incomplete.value) return null;
  return (
    <p class="not-loaded">
      <Glyph name="warning" /> <span>{t.notLoaded}</span>
      <button type="button" class="button" onClick={() => shelves.load()}>
        {t.reload}
      </button>
    </p>
  );
}
