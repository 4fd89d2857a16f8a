import { showOverlay, type Transport } from "@gridcade/render-loop";

let wanted = false;

/** Lets F3 show and hide a loop's tick and frame times. Returns what withdraws the offer. */
export function offerOverlay(loop: Transport): () => void {
  let hide = wanted ? showOverlay(loop) : undefined;
  const toggle = (event: KeyboardEvent): void => {
    if (event.key !== "F3") return;
    event.preventDefault();
    wanted = !wanted;
    hide?.();
    hide = wanted ? showOverlay(loop) : undefined;
  };
  addEventListener("keydown", toggle);
  return () => {
    removeEventListener("keydown", toggle);
    hide?.();
  };
}
