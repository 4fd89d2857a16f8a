import { landOf, type State } from "@gridcade/game-egg-hunter/rules";
import { chartPage, drawMinimap } from "@gridcade/game-egg-hunter/view";
import { Dialog } from "@gridcade/game-kit";
import type { View } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/canvas";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { assets } from "../../app.js";
import { Icon } from "../../icons.js";
import { keys } from "../../keys.js";
import { atlasOf } from "../../stage.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

/** A chart with fewer pixels a cell is enlarged as squares, since smoothing would leave only a blur. */
const SMOOTH_FROM = 3;
const TICKS_A_DRAWING = 10;

/** `span` cells around the player, or with none the whole map. */
export function Minimap({ session, span }: { session: Session; span?: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<View<State>>(undefined);
  const { state } = session;
  const { map } = landOf(state).place;
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const across = Math.min(span ?? Number.POSITIVE_INFINITY, Math.max(map.width, span ? map.height : 0));
    const chart = chartPage(map, Math.ceil((element.clientWidth * devicePixelRatio) / across));
    view.current = createView({
      canvas: element,
      atlases: [...assets.atlases, atlasOf(chart)],
      pixelArt: chart.width < SMOOTH_FROM * map.width,
      draw: (surface, shown: State) => drawMinimap(surface, shown, span),
    });
    return view.current.dispose;
  }, [map]);
  useEffect(() => {
    const drawing = view.current;
    drawing?.ready.then(() => drawing === view.current && drawing.draw(state));
  }, [map, Math.floor(state.time / TICKS_A_DRAWING)]);
  const style = span ? {} : { "--shape": Math.max(0.25, Math.min(4, map.width / map.height)) };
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

export function MapDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const t = words();
  const { place, land } = landOf(session.state);
  const marks = new Set<keyof typeof t.legend>(["player", "egg", "duck"]);
  if (land.incubators.length > 0) marks.add("incubator");
  if (place.passages.size > 0) marks.add("passage");
  for (const { type } of land.vehicles) marks.add(type);
  return (
    <Dialog title={t.actions.map} onClose={onClose} closeKeys={keys.bindings().map} class="wide">
      <Minimap session={session} />
      <ul class="legend">
        {[...marks].map((mark) => (
          <li key={mark}>
            <Icon name={`icon-${mark}`} /> {t.legend[mark]}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
