import type { JSX } from "preact";
import { useWords } from "../app/context.js";

/** `started`: the app ran before it failed. */
export function ErrorPage({ error, started = false }: { error: Error; started?: boolean }): JSX.Element {
  const t = useWords();
  return (
    <main class="failure">
      <h1>{started ? t.failed : t.startFailed}</h1>
      <p role="alert">{error?.message ?? String(error)}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.reload}
      </button>
    </main>
  );
}
