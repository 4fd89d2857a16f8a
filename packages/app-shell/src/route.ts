import { signal } from "@preact/signals";

function readRoute(): string[] {
  try {
    return location.hash.slice(1).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** The screen, as the parts of the URL's fragment, so that Back and reload work on any static host. */
export const route = signal<readonly string[]>([]);

export function followRoute(): void {
  const follow = (): void => {
    const next = readRoute();
    if (next.join("/") !== route.value.join("/")) route.value = next;
  };
  addEventListener("hashchange", follow);
  follow();
}

export function go(...parts: string[]): void {
  route.value = parts;
  const hash = parts.map(encodeURIComponent).join("/");
  // A game in the editor's frame shares the editor's history, and must not add to it.
  if (parent === window) location.hash = hash;
  else location.replace(`#${hash}`);
}

/** Goes to the first screen, and leaves the present one out of the history. */
export function leave(): void {
  route.value = [];
  location.replace("#");
}
