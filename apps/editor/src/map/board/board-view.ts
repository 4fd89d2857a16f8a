import { drawCell, paintMiniature } from "@gridcade/game-egg-hunter/view";
import { type Camera, forEachVisibleCell, type Surface } from "@gridcade/render-loop";
import { createView } from "@gridcade/render-loop/excalibur";
import { onContext } from "@gridcade/render-loop/internal";
import { computed, effect, untracked } from "@preact/signals";
import type { MapEditor } from "../map-editor.js";
import { type Area, type Cell, REACH } from "../model/index.js";
import type { ToolInput } from "../tool-input.js";
import { Chunks } from "./chunks.js";
import { drawGhost, drawMarks, MOST_GHOST_CELLS } from "./guides.js";
import { HATCH, hatchArt, hatchMiniature } from "./hatching.js";
import { Sprites } from "./sprites.js";

/** With more in sight, the map is drawn from chunks. */
const MOST_SINGLE_CELLS = 900;
/** How many copies of the map the wrap-around view shows on each side. */
const COPIES = 2;

export interface BoardView {
  readonly chunks: Chunks;
  /** Where a pointer is on the board, as the view measures it. */
  locate(event: { readonly clientX: number; readonly clientY: number }): Cell;
  dispose(): void;
}

/**
 * Puts the canvas's edges on multiples of four CSS pixels, which are whole device pixels at every usual ratio. Elsewhere
 * the browser would shift or stretch the picture by part of a pixel, and it would not be quite where clicks find it.
 */
export function coverParent({ parentElement, style }: HTMLCanvasElement): void {
  const box = (parentElement as Element).getBoundingClientRect();
  const [left, top] = [4 * Math.floor(box.left / 4), 4 * Math.floor(box.top / 4)];
  style.left = `${left - box.left}px`;
  style.top = `${top - box.top}px`;
  style.width = `${4 * Math.ceil(box.right / 4) - left}px`;
  style.height = `${4 * Math.ceil(box.bottom / 4) - top}px`;
}

/** Draws the map on a canvas, in the frames after something has changed and in no others. */
export function mountBoardView(canvas: HTMLCanvasElement, editor: MapEditor, toolInput: ToolInput): BoardView {
  const { document, viewport } = editor;
  const view = createView<undefined>({ canvas, background: "#141720", draw, ...hatchArt() });
  /** Text on the board scales with the page's font size. */
  let textScale = 1;
  const sprites = new Sprites(view.load);
  const pictures = computed(() => document.tiles.value.map(({ pixels }) => pixels));
  const reached = computed(() => {
    const travel = editor.reachOf.value;
    const findings = travel && editor.inspection.findings.value;
    if (!travel || !findings) return undefined;
    return (x: number, y: number): boolean => ((findings.reach[y * findings.width + x] ?? 0) & REACH[travel]) !== 0;
  });
  const chunks = new Chunks((area: Area, side: number) => {
    const pixels = paintMiniature(document.map, pictures.value, {
      area,
      side,
      opacities: editor.layers.opacities.value,
    });
    if (reached.value) hatchMiniature(pixels, area, side, reached.value);
    return pixels;
  }, view.load);

  /** The camera through which each copy of the map that is in sight is drawn. */
  function cameras(): Camera[] {
    const { camera, visible, home } = viewport;
    const { width, height } = document.map;
    const shifts = (from: number, to: number, side: number): number[] =>
      Array.from({ length: 2 * COPIES + 1 }, (_, at) => (at - COPIES) * side).filter(
        (shift) => shift === 0 || (viewport.wraps.value && shift < to && shift + side > from),
      );
    return shifts(visible.top, visible.bottom, height).flatMap((down) =>
      shifts(visible.left, visible.right, width).map((across) => ({
        ...camera,
        x: camera.x - home.x - across,
        y: camera.y - home.y - down,
      })),
    );
  }

  function drawCells(surface: Surface): void {
    const { map } = document;
    const [tiles, opacities, isReached] = [document.tiles.value, editor.layers.opacities.value, reached.value];
    const lookOf = (element: number): string | undefined => tiles[element] && sprites.nameOf(tiles[element]);
    forEachVisibleCell(surface, { columns: map.width, rows: map.height }, (x, y) => {
      drawCell(surface, map, y * map.width + x, x, y, lookOf, opacities);
      if (isReached?.(x, y) === false) surface.tile(HATCH, x, y);
    });
  }

  function draw(surface: Surface): void {
    viewport.measure(surface, canvas.width / surface.width);
    const { zoom } = viewport.camera;
    const [across, down] = [surface.width / zoom, surface.height / zoom];
    const near = across * down <= MOST_SINGLE_CELLS;
    const copies = cameras();
    const sights = copies.map(({ x, y }) => ({
      left: x - across / 2,
      right: x + across / 2,
      top: y - down / 2,
      bottom: y + down / 2,
    }));
    const unfinished = chunks.prepare(near ? [] : sights, zoom * viewport.ratio);
    canvas.ariaBusy = String(unfinished);
    if (unfinished) wake();

    for (const camera of copies) {
      surface.camera(camera);
      surface.rect(0, 0, document.map.width, document.map.height, "#2b3040");
      if (near) drawCells(surface);
      else chunks.draw(surface, zoom * viewport.ratio);
    }
    for (const camera of copies) {
      surface.camera(camera);
      drawMarks(surface, editor, 1 / zoom, textScale / zoom);
    }
    surface.camera(viewport.camera);
    drawGhost(surface, editor, toolInput, sprites, 1 / zoom);
  }

  let state: "loading" | "ready" | "disposed" = "loading";
  let request: number | undefined;
  function frame(): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    if (state !== "ready") return;
    // Starting the engine's clock runs one frame at once.
    view.engine.clock.start();
    view.engine.clock.stop();
  }
  function wake(): void {
    canvas.ariaBusy = "true";
    request ??= requestAnimationFrame(frame);
  }

  const resizing = new ResizeObserver(() => {
    coverParent(canvas);
    textScale = Number.parseFloat(getComputedStyle(canvas).fontSize) / 16;
    frame();
  });
  resizing.observe(canvas.parentElement as Element);
  view.engine.screen.events.on("resize", wake);
  view.engine.screen.events.on("pixelratio", wake);
  sprites.add([...editor.kit.tiles.values()]);
  const stops = [
    onContext(canvas, "restored", wake),
    document.onChange(({ areas }) => {
      for (const area of areas) chunks.invalidate(document.map, area);
      wake();
    }),
    effect(() => sprites.add(document.tiles.value)),
    effect(() => {
      const choice = editor.tools.choice.value;
      if (choice.kind === "tile") sprites.add([choice.tile]);
      if (choice.kind === "stamp" && choice.stamp.tiles.length <= MOST_GHOST_CELLS) sprites.add(choice.stamp.tiles);
    }),
    effect(() => {
      void [editor.layers.opacities.value, reached.value];
      untracked(() => chunks.invalidate(document.map));
      wake();
    }),
    ...[
      ...[
        viewport.requested,
        viewport.wraps,
        document.selection,
        editor.inspection.findings,
        toolInput.span,
        toolInput.pasting,
      ],
      ...[
        editor.navigation.cursor,
        editor.navigation.marked,
        editor.navigation.passage,
        editor.grid,
        editor.tools.active,
        editor.tools.choice,
        computed(() => editor.tools.hasTip && editor.tools.tip),
      ],
    ].map((shown) => shown.subscribe(wake)),
  ];
  view.ready.then(() => {
    if (state === "disposed") return;
    state = "ready";
    view.engine.clock.stop();
    view.draw(undefined);
    wake();
  });

  return {
    chunks,
    locate: view.locate,
    dispose() {
      state = "disposed";
      resizing.disconnect();
      for (const stop of stops) stop();
      view.dispose();
    },
  };
}
