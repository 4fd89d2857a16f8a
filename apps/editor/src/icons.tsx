import { Glyph } from "@gridcade/game-kit";
import type { ComponentProps, JSX } from "preact";

/** Strokes on a grid of 24, for what game-kit has no glyph. */
const PATHS = {
  brush: "M20 4l-9.5 8 2.5 2.5zM9 14.5c-3 0-3 4-5 5 4 1.5 7 0 7-3z",
  eraser: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11",
  line: "M6.5 17.5l11-11M3 17h4v4H3zM17 3h4v4h-4z",
  rectangle: "M4 6h16v12H4z",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15q3 5 0 5t0-5",
  eyedropper: "M12 6l6 6M15 9l4-4a1 1 0 0 0-.1-.1M13.5 7.5L5 16l-1 4 4-1 8.5-8.5",
  select: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  grid: "M9 3v18M15 3v18M3 9h18M3 15h18",
  wrap: "M4 12V9h16l-3-3M20 12v3H4l3 3",
  shown: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 1 0 .1 0",
  dimmed: "M12 4a8 8 0 1 0 .1 0M12 4v16M12 8h6M12 12h8M12 16h6",
  hidden: "M3 10q9 10 18 0M6 13l-2 3M12 15v4M18 13l2 3",
  cut: "M7 3l9 13M17 3L8 16M6.5 15.5a2.5 2.5 0 1 0 .1 0M17.5 15.5a2.5 2.5 0 1 0 .1 0",
  paste: "M8 5H5v16h14V5h-3M9 3h6v4H9z",
  resize: "M4 12h8v8H4zM4 8V4h16v16h-4M12 12l4-4",
  flipAcross: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  flipDown: "M3 12h18M7 8.5h10V3zM7 15.5h10V21z",
  rotateLeft: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  rotateRight: "M20 4v5h-5M19.5 9A8 8 0 1 0 19 16",
  stamp: "M5 21h14M4 17v-4h6c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 9 14 10 14 13h6v4z",
  links: "M3 4h7v6H3zM14 14h7v6h-7zM13 7h4.5v4M11 17H6.5v-4",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 2-2 5 4M16 9v.1",
  "add-picture": "M21 12v7H3V5h9M3 17l5-5 5 5 2-2 4 4M18 2v7M14.5 5.5h7",
  help: "M8 8.5C8 3 17 3.5 16 9c-.5 2.5-4 2.5-4 6M12 19.5v.1",
  target: "M12 6a6 6 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6",
  check: "M5 12.5l5 5 9-11",
  disk: "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
  board: "M4 6h7v12h9",
  waves: "M4 6h10M4 12h16M4 18h7",
  text: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  verdict: "M5 20v-6M12 20V5M19 20V10",
  earlier: "M12 19V5M6 11l6-6 6 6",
  later: "M12 5v14M6 13l6 6 6-6",
  reverse: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
} as const;

type IconName = keyof typeof PATHS | ComponentProps<typeof Glyph>["name"];

const isOwn = (name: IconName): name is keyof typeof PATHS => name in PATHS;

export function ToolIcon({ name }: { readonly name: IconName }): JSX.Element {
  if (!isOwn(name)) return <Glyph name={name} />;
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill="none" />
    </svg>
  );
}

interface ToolButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Writes the label beside the icon. */
  readonly worded?: boolean;
  readonly onClick: () => void;
}

export function ToolButton({ icon, label, shortcut, pressed, worded, ...rest }: ToolButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button small ${worded ? "" : "icon"}`}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut?.replace("Ctrl", "Control")}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...rest}
    >
      <ToolIcon name={icon} />
      {worded && label}
    </button>
  );
}
