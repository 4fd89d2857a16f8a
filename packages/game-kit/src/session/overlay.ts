import { showOverlay, type Transport } from "@gridcade/render-loop";

/** Lets F3 show and hide a loop's tick and frame times, while it is `inFront`. Returns what withdraws the offer. */
export function offerOverlay(loop: Transport, inFront: () => boolean = () => true): () => void {
  let hide: (() => void) | undefined;
  const toggle = (event: KeyboardEvent): void => {
    if (event.key !== "F3" || !inFront()) return;
    event.preventDefault();
    hide = hide ? void hide() : showOverlay(loop);
  };
  addEventListener("keydown", toggle);
  return () => {
    removeEventListener("keydown", toggle);
    hide?.();
  };
}
