import { assets } from "@gridcade/app-shell";
import { landOf, type State } from "@gridcade/game-egg-hunter/rules";
import { drawMinimap } from "@gridcade/game-egg-hunter/view";
import type { View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../words/index.js";
import type { Hunt } from "./hunt.js";

/** `span` cells around the player, or with none the whole map. */
export function Minimap({ hunt, span }: { hunt: Hunt; span?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<View<State>>(undefined);
  const { state } = hunt;
  useEffect(() => {
    view.current ??= createView({
      canvas: canvas.current as HTMLCanvasElement,
      atlases: [assets.atlas, ...hunt.atlases],
      pixelArt: true,
      draw: (surface, shown: State) => drawMinimap(surface, shown, span),
    });
    view.current.ready.then(() => view.current?.draw(state));
  });
  const { width, height } = landOf(state).place.map;
  const style = span ? {} : { "--shape": Math.max(0.25, Math.min(4, width / height)) };
  return (
    <canvas
      ref={canvas}
      class={span ? "minimap" : "whole-map"}
      style={style}
      role="img"
      aria-label={words().actions.map}
    />
  );
}
