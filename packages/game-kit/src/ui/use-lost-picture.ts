import { effect, type Signal, signal } from "@preact/signals";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { App } from "../app/app.js";
import { AppContext } from "../app/context.js";

/** A browser that is going to restore a context has done so by then. */
const PATIENCE_MS = 4000;

/** A canvas outlives the screens that show it, and so does its loss. */
const losses = new WeakMap<HTMLCanvasElement, Signal<boolean>>();

function lossOf(canvas: HTMLCanvasElement): Signal<boolean> {
  const known = losses.get(canvas);
  if (known) return known;
  const lost = signal(false);
  for (const context of ["context", "webglcontext"]) {
    canvas.addEventListener(`${context}lost`, () => (lost.value = true));
    canvas.addEventListener(`${context}restored`, () => (lost.value = false));
  }
  losses.set(canvas, lost);
  return lost;
}

async function offerReload({ ask, words, database }: App, withdrawn: AbortSignal): Promise<void> {
  const t = words();
  const text = database.failed.peek() ? t.pictureLostUnsaved : t.pictureLostAbout;
  if (await ask({ title: t.pictureLost, text, answers: { reload: t.reloadPage } }, withdrawn)) location.reload();
}

/** Offers a reload while the canvas has a lost context that has not come back. */
export function useLostPicture(canvas: HTMLCanvasElement | undefined): void {
  const app = useContext(AppContext);
  useLayoutEffect(() => {
    if (!app || !canvas) return undefined;
    const lost = lossOf(canvas);
    return effect(() => {
      if (!lost.value) return undefined;
      const offer = new AbortController();
      const timer = setTimeout(() => offerReload(app, offer.signal), PATIENCE_MS);
      return () => {
        clearTimeout(timer);
        offer.abort();
      };
    });
  }, [app, canvas]);
}
