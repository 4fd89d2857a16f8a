import { Glyph } from "@gridcade/game-kit";
import { type OfflineStatus, watchOffline } from "@gridcade/game-kit/offline";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "./words.js";

/** Whether the site works with no network, and the offers that go with that. */
export function OfflineNote(): JSX.Element {
  const t = words().offline;
  const [status, setStatus] = useState<OfflineStatus>();
  useEffect(() => watchOffline(setStatus, { downloadNow: true }), []);
  const { state, progress, hasUpdate, download, install } = status ?? {};
  return (
    <footer class="offline-note">
      <p role="status">{hasUpdate ? t.hasUpdate : state && t[state]}</p>
      {(state === "downloading" || state === "interrupted") && <progress value={progress} aria-label={t.downloading} />}
      {download && (
        <button type="button" class="button" onClick={download}>
          {t.download}
        </button>
      )}
      {hasUpdate && (
        <button type="button" class="button" onClick={() => location.reload()}>
          <Glyph name="restart" /> {t.update}
        </button>
      )}
      {install && (
        <button type="button" class="button" onClick={install}>
          <Glyph name="save" /> {t.install}
        </button>
      )}
    </footer>
  );
}
