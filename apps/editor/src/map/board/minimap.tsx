import { useComputed } from "@preact/signals";
import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MapEditor } from "../map-editor.js";
import { words } from "../words/index.js";
import type { Chunks } from "./chunks.js";

const PIXELS = 256;
const REFRESH_MS = 200;

/** The whole map, and the part in sight. It is hidden while the whole map is in sight. */
export function Minimap({ editor, chunks }: { readonly editor: MapEditor; readonly chunks: Chunks }): JSX.Element {
  const { viewport, document } = editor;
  const element = useRef<HTMLCanvasElement>(null);
  const { width, height } = document.size.value;
  const scale = PIXELS / Math.max(width, height);

  useEffect(() => {
    let shown = -1;
    const refresh = (): void => {
      const context = element.current?.getContext("2d", { willReadFrequently: true });
      if (!context || shown === chunks.overviewVersion) return;
      shown = chunks.overviewVersion;
      context.setTransform(scale, 0, 0, scale, 0, 0);
      context.imageSmoothingEnabled = false;
      context.clearRect(0, 0, width, height);
      chunks.drawOverview(context);
    };
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [chunks, width, height, scale]);

  const insets = useComputed(() => {
    const { left, top, right, bottom } = viewport.visible;
    const size = document.size.value;
    return [top / size.height, 1 - right / size.width, 1 - bottom / size.height, left / size.width].map((share) =>
      Math.max(0, share),
    );
  });
  const frame = useComputed(() => `inset: ${insets.value.map((share) => `${100 * share}%`).join(" ")}`);
  const needless = useComputed(() => insets.value.every((share) => share === 0));
  const steer = (event: TargetedPointerEvent<HTMLCanvasElement>): void => {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    viewport.moveTo({
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((event.clientY - box.top) / box.height) * height,
    });
  };

  return (
    <div class="map-minimap" hidden={needless}>
      <canvas
        ref={element}
        role="img"
        aria-label={words().minimap}
        width={Math.ceil(width * scale)}
        height={Math.ceil(height * scale)}
        onPointerDown={steer}
        onPointerMove={steer}
      />
      <span style={frame} />
    </div>
  );
}
