import { effect, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../clamp.js";
import { keyOf } from "../../keys.js";
import type { MapEditor } from "../map-editor.js";
import type { ToolInput } from "../tool-input.js";
import { words } from "../words/index.js";
import { type BoardView, coverParent, mountBoardView } from "./board-view.js";
import { Minimap } from "./minimap.js";
import { listenToPointer } from "./pointer.js";
import { FULL_SIZE } from "./viewport.js";

/** In CSS pixels a cell. */
const LEGIBLE = 12;

interface BoardProps {
  readonly editor: MapEditor;
  readonly toolInput: ToolInput;
  /** Overlays. */
  readonly children: ComponentChildren;
}

/** The file keeps the top left cell in sight, as the original does. One that has no view yet is shown whole, if that is legible. */
function keepView({ document, viewport }: MapEditor, canvas: HTMLCanvasElement): () => void {
  const { column, row, zoom } = document.map.view;
  const size = { width: canvas.clientWidth, height: canvas.clientHeight };
  viewport.measure(size, devicePixelRatio);
  if (column === 0 && row === 0 && zoom === 1) {
    viewport.fit();
    if (viewport.fitting < LEGIBLE) {
      const { x, y } = document.find("player", 1)[0] ?? viewport.requested.peek();
      const inside = (at: number, side: number, pixels: number): number => {
        const half = Math.min(side, pixels / (2 * LEGIBLE)) / 2;
        return clamp(at, half, side - half);
      };
      const { width, height } = document.map;
      viewport.moveTo({ x: inside(x, width, size.width), y: inside(y, height, size.height) }, 2 * LEGIBLE);
    }
  } else {
    const pixels = Math.abs(zoom) * FULL_SIZE || FULL_SIZE;
    viewport.moveTo({ x: column + size.width / pixels / 2, y: row + size.height / pixels / 2 }, pixels);
  }
  const opening = viewport.requested.peek();
  return effect(() => {
    if (viewport.requested.value === opening) return;
    const { left, top } = viewport.visible;
    const cell = (at: number): number => Math.max(0, Math.round(at));
    document.setView({ column: cell(left), row: cell(top), zoom: viewport.camera.zoom / FULL_SIZE });
  });
}

export function Board({ editor, toolInput, children }: BoardProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const boardView = useSignal<BoardView | undefined>(undefined);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    coverParent(canvas);
    const stopKeeping = keepView(editor, canvas);
    const mounted = mountBoardView(canvas, editor, toolInput);
    const stopListening = listenToPointer(canvas, mounted, editor, toolInput);
    boardView.value = mounted;
    return () => {
      stopKeeping();
      stopListening();
      mounted.dispose();
    };
  }, [editor, toolInput]);
  const tool = useComputed(() => {
    const cursor = editor.navigation.cursor.value;
    return editor.tools.active.value === "select" && cursor && toolInput.isSelected(cursor)
      ? "move"
      : editor.tools.active.value;
  });

  return (
    <div class="map-board" data-tool={tool}>
      <canvas ref={element} class="map-canvas" tabIndex={0} aria-label={words().board(keyOf("paint"))} />
      {boardView.value && <Minimap editor={editor} chunks={boardView.value.chunks} />}
      {children}
    </div>
  );
}
