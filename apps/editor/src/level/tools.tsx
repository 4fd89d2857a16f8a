import type { JSX } from "preact";

/** Strokes on a grid of 24, like the shell's glyphs. */
const PATHS = {
  board: "M4 6h7v12h9",
  waves: "M4 6h10M4 12h16M4 18h7",
  text: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  fields: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4v6M9 14v6",
  verdict: "M5 20v-6M12 20V5M19 20V10",
  earlier: "M12 19V5M6 11l6-6 6 6",
  later: "M12 5v14M6 13l6 6 6-6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  reverse: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  cut: "M8 9l12 10M8 15L20 5M8 7.5a2.5 2.5 0 1 0 0 .1M8 16.5a2.5 2.5 0 1 0 0 .1",
} as const;

export type ToolName = keyof typeof PATHS;

export function Tool({ name }: { name: ToolName }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill="none" />
    </svg>
  );
}

interface ToolButtonProps {
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: JSX.Element;
}

export function ToolButton({ label, ...props }: ToolButtonProps): JSX.Element {
  return <button type="button" class="button small icon" aria-label={label} title={label} {...props} />;
}
