import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWords } from "../app/context.js";
import { focus } from "../ui/focus.js";
import type { Download } from "./download.js";

/** A progress bar that fills the page, over its children. With no `fraction`, it only shows that work goes on. */
export function Loading(props: { label?: string; fraction?: number; children?: ComponentChildren }): JSX.Element {
  const { label, fraction, children } = props;
  const t = useWords();
  return (
    <main class="loading">
      <label>
        {label ?? t.loading}
        {/* A bar that has had a value cannot be given none. */}
        <progress key={fraction === undefined} {...(fraction !== undefined && { value: fraction })} />
      </label>
      {children}
    </main>
  );
}

/** Fetches what its children need, and shows them once it has come. Until then: the progress, or a way to try again. */
export function WhenLoaded(props: { needs: readonly Download[]; children: ComponentChildren }): JSX.Element {
  const { needs, children } = props;
  const t = useWords();
  const load = (): void => {
    // A failure is shown from the download's state.
    for (const download of needs) download.load().catch(() => {});
  };
  const states = needs.map(({ state, optional }) => ({ ...state.value, optional }));
  const isReady = states.every(({ status, optional }) => status === "done" || (optional && status === "failed"));
  const failed = states.find(({ status, optional }) => status === "failed" && !optional);
  useLayoutEffect(() => {
    // To try an optional one again would take the screen away meanwhile.
    if (isReady) return;
    load();
    addEventListener("online", load);
    return () => removeEventListener("online", load);
  }, [isReady, ...needs]);

  if (isReady) return <>{children}</>;
  if (failed)
    return (
      <main class="failure">
        <h1>{t.loadFailed}</h1>
        <p role="alert">{t.checkConnection}</p>
        <p class="note">{failed.error?.message}</p>
        <button type="button" class="button primary" onClick={load} ref={focus}>
          {t.reload}
        </button>
      </main>
    );
  const sum = (of: "received" | "total"): number => states.reduce((bytes, state) => bytes + state[of], 0);
  const isKnown = sum("total") > 0 && states.every(({ status, total }) => total > 0 || status !== "loading");
  return <Loading fraction={isKnown ? Math.min(1, sum("received") / sum("total")) : undefined} />;
}
