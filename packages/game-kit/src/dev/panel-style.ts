const WIDTH = "360px";
const HEIGHT = "50dvh";
const NARROW = "(max-width: 700px) and (orientation: portrait)";

/** Vite shows a syntax error better, and is not to be covered. */
export const PAGE_STYLE = ":root:has(vite-error-overlay) gridcade-dev { display: none; }";

/** While the panel is open, the page's fixed screens take the room that it leaves. */
export const DOCKED_STYLE = `
body {
  width: calc(100vw - ${WIDTH});
  height: 100dvh;
  contain: layout;

  @media ${NARROW} {
    width: auto;
    height: calc(100dvh - ${HEIGHT});
  }
}`;

export const PANEL_STYLE = `
:host {
  all: initial;
  position: fixed;
  inset: 0;
  display: flex;
  font: 13px / 1.4 system-ui, sans-serif;
  color: #e8eaf2;
  color-scheme: dark;
  pointer-events: none;
}
* { box-sizing: border-box; }
h2, p, ul { margin: 0; padding: 0; }
h2 { flex: 1; font-size: 14px; }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
:focus-visible { outline: 2px solid #fff; outline-offset: -2px; }
.glyph { width: 18px; height: 18px; stroke: currentColor; stroke-width: 2.5; stroke-linecap: round; stroke-linejoin: round; }

.button {
  display: grid;
  place-items: center;
  min-width: 36px;
  min-height: 36px;
  padding: 0 6px;
  border: 1px solid #4a5170;
  border-radius: 6px;
  white-space: nowrap;
  background: #2b3047;

  &:hover { background: #394060; }
  &:disabled { color: #8b91ab; background: none; cursor: not-allowed; }
}
.opener {
  position: absolute;
  top: 64px;
  right: 0;
  border-radius: 6px 0 0 6px;
  opacity: 0.75;
  pointer-events: auto;
}

.notes {
  display: grid;
  flex: 1;
  place-content: start center;
  min-width: 0;
  padding: 64px 44px 0;

  & p { padding: 4px 12px; border-radius: 6px; background: #14161fd9; }
  & [role="alert"] {
    max-height: 35dvh;
    padding: 8px 12px;
    overflow: auto;
    border: 1px solid #ff8a80;
    background: #3b1519;
    pointer-events: auto;
  }
  & b { display: block; font: 600 13px / 1.4 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
}

aside {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: ${WIDTH};
  padding: 8px 10px;
  overflow: auto;
  background: #171a26;
  pointer-events: auto;

  & header .button { border: 0; background: none; }
}
.row { display: flex; gap: 6px; align-items: center; }
.actions .button { flex: auto; }
.tick { margin-left: auto; font-variant-numeric: tabular-nums; }
input, progress { flex: none; width: 100%; height: 24px; margin: 0; accent-color: #ffc933; }
[role="status"] { color: #ffd76a; overflow-wrap: anywhere; }

.tree {
  flex: 1;
  min-height: 72px;
  padding: 4px;
  overflow: auto;
  border-radius: 6px;
  font: 12px / 24px ui-monospace, monospace;
  background: #0e1018;

  & ul { list-style: none; }
  & ul ul { margin-left: -2px; }
  & li { padding-left: 14px; white-space: pre; }
  & button { margin-left: -14px; padding: 0; border: 0; white-space: pre; background: none; }
  & button::before { content: "▸" / ""; display: inline-block; width: 14px; text-align: left; }
  & [aria-expanded="true"]::before { content: "▾" / ""; }
  & b { font-weight: 400; color: #9ec1ff; }
  & .object { color: #a3a9c2; }
  & .string { color: #a5e0a0; }
  & .boolean { color: #ffb38a; }
}

@media ${NARROW} {
  :host { flex-direction: column; }
  aside { position: relative; width: auto; height: ${HEIGHT}; }
  /* The close button joins the slider's row, which leaves the state more room. */
  aside header { position: absolute; top: 2px; right: 4px; }
  h2 { display: none; }
  input { width: calc(100% - 36px); }
}`;
