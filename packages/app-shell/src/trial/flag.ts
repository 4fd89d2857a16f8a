/** This page is a game in the editor's frame. It stores nothing but settings. */
export function isTrial(): boolean {
  return globalThis.location?.search === "?trial" && parent !== window;
}
