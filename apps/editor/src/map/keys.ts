import { app } from "../app.js";
import { clamp } from "../clamp.js";
import { type Action, actionOf, DIRECTIONS, fieldOf, pressesControl } from "../keys.js";
import type { Hand } from "./hand.js";
import type { Cell } from "./model/index.js";
import { SOUGHT, TOOLS, TRAVELS, type Workbench } from "./workbench.js";

/** An arrow moves the view by a cell, or from afar by about this many pixels. */
const STEP_PIXELS = 16;

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".map-canvas")?.focus();
}

/** Returns the function that stops listening. They are heard below the window, so before the editor's own keys. */
export function listenToKeys(bench: Workbench, hand: Hand): () => void {
  const { document: map, viewport } = bench;
  const listening = new AbortController();
  const { signal } = listening;
  const goTo = (): void => {
    bench.dialog.value = { kind: "go-to" };
  };

  const actions: Partial<Record<Action, () => void>> = {
    grid: () => bench.toggleGrid(),
    wrap: () => viewport.toggleWrap(),
    reach() {
      bench.reachOf.value = TRAVELS[TRAVELS.indexOf(bench.reachOf.value as "foot") + 1];
    },
    zoomIn: () => viewport.zoomBy(Math.SQRT2),
    zoomOut: () => viewport.zoomBy(Math.SQRT1_2),
    fit: () => viewport.fit(),
    narrower: () => bench.tip--,
    wider: () => bench.tip++,
    remove: () => map.delete(),
    backUp: () => map.delete(),
    toggleFill: () => bench.toggleFill(),
    goTo,
    ...Object.fromEntries(SOUGHT.map((type) => [type, () => bench.jumpTo(type)])),
    ...Object.fromEntries(TOOLS.map((tool) => [tool, () => bench.take(tool)])),
  };
  const withControl: Record<string, () => void> = {
    g: goTo,
    c: () => hand.copy(),
    x: () => hand.copy(true),
    a() {
      bench.take("select");
      map.select({ x: 0, y: 0 }, { x: map.map.width - 1, y: map.map.height - 1 }, { layers: bench.openLayers.peek() });
      map.selectGround(true, bench.openLayers.peek());
    },
  };

  /** Backs out of one thing. With nothing to back out of, the key is the editor's, to leave. */
  function backOut(): boolean {
    if (hand.cancel()) return true;
    if (bench.passage.peek()) bench.passage.value = undefined;
    else if (map.selection.peek()) map.deselect();
    else return false;
    return true;
  }

  function step({ x: across, y: down }: Cell, far: boolean): void {
    const cells = Math.max(1, Math.round(STEP_PIXELS / viewport.camera.zoom)) * (far ? 8 : 1);
    const { x, y } = viewport.middle;
    const { width, height } = map.map;
    const keep = (at: number, side: number): number => (viewport.wraps.peek() ? at : clamp(at, 0, side - 1));
    viewport.moveTo({ x: keep(x + across * cells, width) + 0.5, y: keep(y + down * cells, height) + 0.5 });
    hand.move(viewport.middle);
  }

  /** A tool that is dragged takes two presses. */
  function enter(erase: boolean): void {
    const dragged = ["line", "rectangle", "select"].includes(bench.tool.peek()) && !hand.pasting.peek();
    const held = hand.span.peek() !== undefined;
    if (!held) hand.press(bench.cursor.peek() ?? viewport.middle, { erase });
    if (held || !dragged) hand.release();
  }

  function act(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control && key === "r" && !event.shiftKey) {
      if (!app.covered.peek() && !event.repeat) bench.toggleFill();
      return true;
    }
    if (app.covered.peek()) return false;
    if (key === "escape") return backOut();
    if (fieldOf(event) || pressesControl(event)) return false;
    const action = actionOf(event);
    if (control ? key === "z" || key === "y" : action === "undo" || action === "redo") return hand.cancel();
    const command = action ? actions[action] : control && withControl[key];
    const direction = action && DIRECTIONS[action];
    if (command) command();
    else if (direction) step(direction, event.shiftKey);
    else if (action === "paint") enter(event.shiftKey);
    else return false;
    // Enter is to paint next, and not to press again the button that chose the tile.
    if (direction || TOOLS.some((tool) => tool === action)) focusBoard();
    return true;
  }

  document.addEventListener("keydown", (event) => !event.defaultPrevented && act(event) && event.preventDefault(), {
    signal,
  });
  document.addEventListener(
    "paste",
    (event) => app.covered.peek() || fieldOf(event) || hand.paste(event.clipboardData?.getData("text/plain")),
    { signal },
  );
  return () => listening.abort();
}
