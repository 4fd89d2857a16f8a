import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { NewFileOptions } from "../format.js";
import { KINDS } from "../kinds.js";
import { loadFormat } from "../load-format.js";

/** A larger map takes seconds to generate, and shows little at this size. */
const MOST_CELLS = 200 * 200;
const TYPING_MS = 200;
const WIDTH = 480;

export function GeneratedPreview({ options }: { options: NewFileOptions }): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { columns, rows, generated } = options;
  const shown = Math.min(columns, rows) >= KINDS.ehm.sides.least && columns * rows <= MOST_CELLS;
  useEffect(() => {
    let latest = shown;
    const paint = async (): Promise<void> => {
      const format = await loadFormat("ehm");
      const bytes = latest && (await format.create(options));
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
