import { Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import type { LevelDocument } from "./model/level-document.js";
import { LIMITS } from "./model/reading.js";
import { words } from "./words/index.js";

/** Says why a pane is not following the text. */
export function StaleNotice({ document }: { document: LevelDocument }): JSX.Element | null {
  const t = words();
  const { level, huge } = document.reading.value;
  if (level) return null;
  return (
    <p class="stale-notice" role="status">
      <Glyph name="warning" />
      {huge ? t.huge(LIMITS.characters, LIMITS.steps) : document.lastGood.value ? t.lastGood : t.nothingGood}
    </p>
  );
}
