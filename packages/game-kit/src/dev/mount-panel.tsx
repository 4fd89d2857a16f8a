import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import type { InspectedGame } from "./inspected-game.js";
import { DevOverlay, PANEL_KEY } from "./panel.js";
import { DOCKED_STYLE, PAGE_STYLE, PANEL_STYLE } from "./panel-style.js";
import type { Workbench } from "./workbench.js";

/** These go with switching windows, and with the browser's own shortcuts. */
const isForSystem = ({ key = "", altKey, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  altKey || ctrlKey || metaKey || /^(?:F\d+|Shift|Tab|Escape)$/.test(key);

/** A modal dialog makes all else inert, so the panel goes to live in the topmost. */
function keepOnTop(host: HTMLElement): void {
  function place(): void {
    const home = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.documentElement;
    if (host.parentNode === home) return;
    home.append(host);
    host.showPopover();
  }
  new MutationObserver(place).observe(document, { subtree: true, childList: true, attributeFilter: ["open"] });
  place();
}

/** Puts the panel in the page, out of reach of the game's styles, and listens for what ends a hold. */
export function mountPanel(bench: Workbench<InspectedGame>): void {
  const { panelOpen } = bench;
  const host = Object.assign(document.createElement("gridcade-dev"), { popover: "manual" });
  const root = host.attachShadow({ mode: "open" });
  const sheetOf = (css: string): CSSStyleSheet => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  };
  root.adoptedStyleSheets = [sheetOf(PANEL_STYLE)];
  const docked = sheetOf(DOCKED_STYLE);
  document.adoptedStyleSheets.push(sheetOf(PAGE_STYLE), docked);
  render(<DevOverlay bench={bench} />, root);
  keepOnTop(host);

  const inFront = (): InspectedGame | undefined => (bench.game.value?.inFront ? bench.game.value : undefined);
  effect(() => {
    docked.disabled = !(panelOpen.value && inFront());
  });
  panelOpen.subscribe(() => untracked(() => bench.game.value?.panelToggled()));

  host.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key !== "Escape" || !panelOpen.value) return;
    event.preventDefault();
    panelOpen.value = false;
  });
  function takeOver(event: Event): void {
    if (event.target === host) return;
    // A game's screen keeps a click from moving the focus.
    (root.activeElement as HTMLElement | null)?.blur();
    if (!document.querySelector("dialog:modal")) inFront()?.takeOver();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === PANEL_KEY && inFront()) {
      event.preventDefault();
      if (!event.repeat) panelOpen.value = !panelOpen.value;
    } else if (!isForSystem(event) && !event.repeat) takeOver(event);
  }
  // Ahead of the game, so that the key which ends a hold also steers.
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("pointerdown", takeOver, { capture: true });
}
