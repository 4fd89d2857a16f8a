import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  "step-back": "M6 6v12M18 6l-8 6 8 6z",
  "step-on": "M18 6v12M6 6l8 6-8 6z",
  forward: "M10 5l7 7-7 7",
  up: "M5 14l7-7 7 7",
  music: "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1 0-.1M19 15a2.5 2.5 0 1 1 0-.1",
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  back: "M14 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  open: "M3 19V5h6l2 3h10v11zM12 11v5M9.5 13.5h5",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  restart: "M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  clock: "M12 7v5l3 2M12 3a9 9 0 1 0 .1 0",
  more: "M12 5v.1M12 12v.1M12 19v.1",
  share: "M12 15V4M8 8l4-4 4 4M7 12H5v8h14v-8h-2",
  help: "M8 8.5a4 4 0 1 1 5.8 3.6c-1.2.6-1.8 1.3-1.8 2.6M12 19.5v.1",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  warning: "M12 3l10 17H2zM12 10v4M12 17v.1",
} as const;

export type GlyphName = keyof typeof PATHS;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={name === "play" || name === "pause" ? "currentColor" : "none"} />
    </svg>
  );
}

export function IconButton(props: {
  glyph: GlyphName;
  label: string;
  onClick: () => void;
  class?: string;
  disabled?: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`button icon ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Glyph name={props.glyph} />
    </button>
  );
}
