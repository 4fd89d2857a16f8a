import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { HiddenContext } from "../app/context.js";
import { useLostPicture } from "./use-lost-picture.js";

interface ViewCanvasProps {
  /** None leaves its place empty. */
  readonly view: { readonly canvas: HTMLCanvasElement } | undefined;
  /** What a screen reader calls it. Without one, it is decoration. */
  readonly label?: string;
  /** The canvas's own. */
  readonly class?: string;
}

/** Puts a view's canvas here. Views may share one: it goes to the replay viewer, and comes back. */
export function ViewCanvas({ view, label, class: className = "" }: ViewCanvasProps): JSX.Element {
  const slot = useRef<HTMLDivElement>(null);
  const hidden = useContext(HiddenContext);
  const canvas = view?.canvas;
  useLostPicture(hidden ? undefined : canvas);
  useLayoutEffect(() => {
    if (!canvas || hidden) return;
    Object.assign(canvas, { className, role: label ? "img" : null, ariaLabel: label ?? null });
    if (canvas.parentNode !== slot.current) slot.current?.replaceChildren(canvas);
  }, [canvas, hidden, label, className]);
  return <div ref={slot} class="stage-slot" />;
}
