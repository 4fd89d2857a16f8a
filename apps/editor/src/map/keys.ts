import type { Hand } from "./hand.js";
import { SOUGHT, TOOLS, type ToolName, TRAVELS, type Workbench } from "./workbench.js";

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** An arrow moves the view by a cell, or from afar by about this many pixels. */
const STEP_PIXELS = 16;

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input:not([type=checkbox], [type=radio]), select, textarea");

/** Returns the function that stops listening. They are heard below the window, so before the editor's own keys. */
export function listenToKeys(bench: Workbench, hand: Hand): () => void {
  const { document: map, viewport } = bench;
  const listening = new AbortController();
  const { signal } = listening;
  const open = (kind: "help" | "go-to") => (): void => {
    bench.dialog.value = { kind };
  };

  const plain: Record<string, () => void> = {
    g: () => bench.toggleGrid(),
    w: () => viewport.toggleWrap(),
    o() {
      bench.reachOf.value = TRAVELS[TRAVELS.indexOf(bench.reachOf.value as "foot") + 1];
    },
    "+": () => viewport.zoomBy(Math.SQRT2),
    "=": () => viewport.zoomBy(Math.SQRT2),
    "-": () => viewport.zoomBy(Math.SQRT1_2),
    0: () => viewport.fit(),
    "[": () => bench.tip--,
    "]": () => bench.tip++,
    "?": open("help"),
    delete: () => map.delete(),
    backspace: () => map.delete(),
    ...Object.fromEntries(SOUGHT.map((type, at) => [at + 1, () => bench.jumpTo(type)])),
    ...Object.fromEntries(
      Object.entries(TOOLS).map(([tool, key]) => [key.toLowerCase(), () => bench.take(tool as ToolName)]),
    ),
  };
  const withControl: Record<string, () => void> = {
    g: open("go-to"),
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

  function step([across, down]: readonly [number, number], far: boolean): void {
    const cells = Math.max(1, Math.round(STEP_PIXELS / viewport.camera.zoom)) * (far ? 8 : 1);
    const { x, y } = viewport.middle;
    const { width, height } = map.map;
    const keep = (at: number, side: number): number =>
      viewport.wraps.peek() ? at : Math.max(0, Math.min(side - 1, at));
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
    // The digits' row needs Shift on a French keyboard.
    const key = /^Digit[0-4]$/.test(event.code) && !event.shiftKey ? event.code.slice(5) : event.key.toLowerCase();
    const control = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (control && key === "r" && !event.shiftKey) {
      if (!bench.covered && !event.repeat) bench.toggleFill();
      return true;
    }
    if (bench.covered) return false;
    if (key === "escape") return backOut();
    if (isTyping(event)) return false;
    if (control && (key === "z" || key === "y")) return hand.cancel();
    const arrow = ARROWS[event.key];
    const action = control ? withControl[key] : event.altKey && /^[a-z]/.test(key) ? undefined : plain[key];
    if (action) action();
    else if (control || event.altKey) return false;
    else if (arrow) step(arrow, event.shiftKey);
    else if (key === "enter" && !(event.target as Element).matches("button, summary, a")) enter(event.shiftKey);
    else return false;
    return true;
  }

  document.addEventListener("keydown", (event) => !event.defaultPrevented && act(event) && event.preventDefault(), {
    signal,
  });
  document.addEventListener(
    "paste",
    (event) => bench.covered || isTyping(event) || hand.paste(event.clipboardData?.getData("text/plain")),
    { signal },
  );
  return () => listening.abort();
}
