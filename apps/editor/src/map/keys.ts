import { app } from "../app.js";
import { clamp } from "../clamp.js";
import { type Action, actionOf, DIRECTIONS, fieldOf, MAP_TURNS, pressesControl } from "../keys.js";
import { type MapEditor, TRAVEL_MODES } from "./map-editor.js";
import { type Cell, TURNS } from "./model/index.js";
import { JUMP_TARGETS } from "./navigation.js";
import type { ToolInput } from "./tool-input.js";
import { TOOLS } from "./tool-state.js";
import { turnWholeMap } from "./turns.js";

/** An arrow moves the view by a cell, or from afar by about this many pixels. */
const STEP_PIXELS = 16;

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".map-canvas")?.focus();
}

/** Returns the function that stops listening. It listens on `document`, so before the editor's own handler on `window`. */
export function listenToKeys(editor: MapEditor, toolInput: ToolInput): () => void {
  const { document: map, viewport } = editor;
  const listening = new AbortController();
  const { signal } = listening;
  const goTo = (): void => {
    editor.dialog.value = { kind: "go-to" };
  };

  const actions: Partial<Record<Action, (shift: boolean) => void>> = {
    grid: () => editor.toggleGrid(),
    wrap: () => viewport.toggleWrap(),
    reach() {
      editor.reachOf.value = TRAVEL_MODES[TRAVEL_MODES.indexOf(editor.reachOf.value as "foot") + 1];
    },
    zoomIn: () => viewport.zoomBy(Math.SQRT2),
    zoomOut: () => viewport.zoomBy(Math.SQRT1_2),
    fit: () => viewport.fit(),
    narrower: () => editor.tools.tip--,
    wider: () => editor.tools.tip++,
    remove: () => map.delete(),
    backUp: () => map.delete(),
    toggleFill: () => editor.tools.toggleFill(),
    goTo,
    saveStamp: () => toolInput.saveStamp(),
    linkedMaps: () => editor.host.showLinkedMaps(),
    flipAcross: () => toolInput.turn("flipAcross"),
    flipDown: () => toolInput.turn("flipDown"),
    rotateLeft: () => toolInput.turn("rotateLeft"),
    rotateRight: (shift) => toolInput.turn(shift ? "rotateLeft" : "rotateRight"),
    ...Object.fromEntries(
      TURNS.map((turn) => [MAP_TURNS[turn], () => toolInput.cancel() || turnWholeMap(editor, turn)]),
    ),
    ...Object.fromEntries(JUMP_TARGETS.map((type) => [type, () => editor.navigation.jumpTo(type)])),
    ...Object.fromEntries(TOOLS.map((tool) => [tool, () => editor.tools.activate(tool)])),
  };
  const withControl: Record<string, () => void> = {
    g: goTo,
    c: () => toolInput.copy(),
    x: () => toolInput.copy(true),
    a() {
      editor.tools.activate("select");
      map.select(
        { x: 0, y: 0 },
        { x: map.map.width - 1, y: map.map.height - 1 },
        { layers: editor.layers.editable.peek() },
      );
      map.selectGround(true, editor.layers.editable.peek());
    },
  };

  /** Esc cancels the gesture, the passage card or the selection. False if there is none, and Esc then leaves the file. */
  function backOut(): boolean {
    if (toolInput.cancel()) return true;
    if (editor.navigation.passage.peek()) editor.navigation.passage.value = undefined;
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
    toolInput.move(viewport.middle);
  }

  /** A tool that is dragged takes two presses. */
  function enter(erase: boolean): void {
    const dragged = ["line", "rectangle", "select"].includes(editor.tools.active.peek()) && !toolInput.pasting.peek();
    const held = toolInput.span.peek() !== undefined;
    if (!held) toolInput.press(editor.navigation.cursor.peek() ?? viewport.middle, { erase });
    if (held || !dragged) toolInput.release();
  }

  function act(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control && key === "r" && !event.shiftKey) {
      if (!app.covered.peek() && !event.repeat) editor.tools.toggleFill();
      return true;
    }
    if (app.covered.peek()) return false;
    if (key === "escape") return backOut();
    if (fieldOf(event) || pressesControl(event)) return false;
    const action = actionOf(event);
    if (control ? key === "z" || key === "y" : action === "undo" || action === "redo") return toolInput.cancel();
    const command = action ? actions[action] : control && withControl[key];
    const direction = action && DIRECTIONS[action];
    if (command) command(event.shiftKey);
    else if (direction) step(direction, event.shiftKey);
    else if (action === "paint") enter(event.shiftKey);
    else return false;
    // So that the next Enter paints, and does not press the focused button.
    if (direction || TOOLS.some((tool) => tool === action)) focusBoard();
    return true;
  }

  document.addEventListener("keydown", (event) => !event.defaultPrevented && act(event) && event.preventDefault(), {
    signal,
  });
  document.addEventListener(
    "paste",
    (event) => app.covered.peek() || fieldOf(event) || toolInput.paste(event.clipboardData?.getData("text/plain")),
    { signal },
  );
  return () => listening.abort();
}
