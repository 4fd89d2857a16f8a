import { printable } from "@gridcade/diagnostics";
import { IconButton } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app } from "../app.js";
import { abandonedDrafts, type Draft, drafts } from "../document/drafts.js";
import { edit } from "../document/opening.js";
import { shelves } from "../library.js";
import { formatMoment, words } from "../words/index.js";

export function DraftList(): JSX.Element | null {
  const t = words();
  const [found, setFound] = useState<Draft[]>([]);
  const refresh = (): Promise<void> => abandonedDrafts().then(setFound);
  useEffect(() => void refresh(), [shelves.ehm.value, shelves.tdl.value]);
  if (found.length === 0) return null;
  const discard = async ({ id, ...draft }: Draft): Promise<void> => {
    await drafts.delete(id);
    await refresh();
    const run = (): Promise<void> => drafts.update(id, (stored) => stored ?? draft).then(refresh);
    app.notify(t.discarded(printable(draft.name)), { label: app.words().undo, run });
  };
  return (
    <section class="drafts">
      <h2>{t.draftFound}</h2>
      <ul class="versions">
        {found.map((draft) => (
          <li key={draft.id}>
            <span>
              <b>{printable(draft.name)}</b> <time class="note">{formatMoment(draft.at)}</time>
            </span>
            <button type="button" class="button small" onClick={() => edit(draft)}>
              {t.open}
            </button>
            <IconButton class="small" glyph="bin" label={t.discardDraft} onClick={() => discard(draft)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
