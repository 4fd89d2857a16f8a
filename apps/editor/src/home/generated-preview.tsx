import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Blank } from "../format.js";
import { KINDS } from "../kinds.js";

/** A larger map takes seconds to generate, and shows little at this size. */
const MOST_CELLS = 200 * 200;
const TYPING_MS = 200;
const WIDTH = 480;

export function GeneratedPreview({ blank }: { blank: Blank }): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { columns, rows, generated } = blank;
  const shown = Math.min(columns, rows) >= KINDS.ehm.sides.least && columns * rows <= MOST_CELLS;
  useEffect(() => {
    let latest = shown;
    const paint = async (): Promise<void> => {
      const format = await KINDS.ehm.load();
      const bytes = latest && (await format.create(blank));
      if (latest && bytes && canvas.current) await format.summarize(bytes, canvas.current);
    };
    // What goes wrong here goes wrong again on Create, which says so.
    const timer = setTimeout(() => paint().catch(() => {}), TYPING_MS);
    return () => {
      latest = false;
      clearTimeout(timer);
    };
  }, [columns, rows, generated?.seed, generated?.style]);
  return shown ? <canvas ref={canvas} width={WIDTH} height={Math.ceil((WIDTH * rows) / columns)} /> : null;
}
