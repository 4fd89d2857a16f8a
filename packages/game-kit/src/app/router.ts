import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Screens are kept in the URL's fragment, so that Back and a reload work on any static host. */
export interface Router {
  /** `#/play/42` is `["play", "42"]`. */
  readonly route: ReadonlySignal<readonly string[]>;
  /** A dialog or a replay lies over the screen. */
  readonly covered: ReadonlySignal<boolean>;
  /** With no parts, to the first screen. */
  go(...parts: string[]): void;
  /** The same, and leaves the present screen out of the history. */
  replace(...parts: string[]): void;
  /** Lays something over the screen, until the function that it returns is called. Back then calls `onBack`, and stays. */
  cover(onBack: () => void): () => void;
}

/** What an entry of the browser's history holds. */
interface Entry {
  readonly index: number;
  /** Back passes over the entry beneath this one. */
  readonly skips?: boolean;
  /** It doubles the entry beneath, for Back to take away in place of the screen. */
  readonly guards?: boolean;
}

/** A part with a stray `%` stays as it is. */
function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const readRoute = (): string[] => location.hash.slice(1).split("/").filter(Boolean).map(decodePart);

/**
 * A guard is not taken away when its dialog closes: going back takes time, and would race with whatever comes next. The
 * next screen takes its place, or Back passes through it.
 */
export function createRouter(): Router {
  const route = signal<readonly string[]>([]);
  const covers = signal<readonly { readonly onBack: () => void }[]>([]);
  // A page in a frame shares its parent's history, and must not add to it.
  const framed = globalThis.parent !== globalThis.window;
  let entry: Entry = { index: -1 };

  function write(how: "pushState" | "replaceState", next: Entry, url = location.href): void {
    entry = next;
    history[how](next, "", url);
  }

  function guard(): void {
    if (!framed && !entry.guards && covers.peek().length > 0)
      write("pushState", { index: entry.index + 1, skips: true, guards: true });
  }

  function follow(): void {
    // An entry that the address bar or a link has made holds nothing yet.
    if (typeof history.state?.index === "number") entry = history.state;
    else write("replaceState", { index: entry.index + 1 });
    const next = readRoute();
    if (JSON.stringify(next) !== JSON.stringify(route.peek())) route.value = next;
  }

  function navigate(parts: string[], replaces: boolean): void {
    const url = `#${parts.map(encodeURIComponent).join("/")}`;
    const stays = JSON.stringify(parts) === JSON.stringify(route.peek());
    if (stays) history.replaceState(entry, "", url);
    else if (replaces || framed) write("replaceState", { index: entry.index, skips: entry.skips }, url);
    else if (entry.guards) write("replaceState", { index: entry.index }, url);
    else write("pushState", { index: entry.index + 1 }, url);
    // Mending the address is no change of screen, and must not take away an Undo.
    if (!(stays && replaces)) route.value = parts;
    // Once the screens have changed, in case a dialog has outlived that.
    setTimeout(guard);
  }

  if (globalThis.history) {
    follow();
    addEventListener("popstate", ({ state }) => {
      if (!entry.skips || state?.index !== entry.index - 1) return follow();
      const top = entry.guards ? covers.peek().at(-1) : undefined;
      write("replaceState", state, `#${route.peek().map(encodeURIComponent).join("/")}`);
      if (!top) return history.back();
      top.onBack();
      setTimeout(guard);
    });
  }

  return {
    route,
    covered: computed(() => covers.value.length > 0),
    go: (...parts) => navigate(parts, false),
    replace: (...parts) => navigate(parts, true),
    cover(onBack) {
      const cover = { onBack };
      covers.value = [...covers.peek(), cover];
      guard();
      return () => {
        covers.value = covers.peek().filter((other) => other !== cover);
      };
    },
  };
}
