import { ok } from "node:assert/strict";
import { type Diagnostic, formatDiagnostics } from "@gridcade/diagnostics";
import type { Surface } from "@gridcade/render-loop";

const LONGEST_MESSAGE = 1000;
const MOST_MARKS = 100_000;

/** A reader gives a result or an error, never both or neither, in words fit for a terminal. Gives the outcome. */
export function judge(result: unknown, diagnostics: readonly Diagnostic[]): string {
  const error = diagnostics.find(({ severity }) => severity === "error");
  ok((result === undefined) !== (error === undefined), "there must be either a result or an error");
  for (const { code, message } of diagnostics)
    ok(message !== "" && message.length <= LONGEST_MESSAGE, `${code} has a message of ${message.length} characters`);
  const shown = formatDiagnostics(diagnostics, { path: "input" }).join("\n");
  ok(!/[^\P{Cc}\n]/u.test(shown), `a control character reaches the terminal in ${JSON.stringify(shown)}`);
  return error?.code ?? "read";
}

/** Draws nothing, and fails a frame that asks for a flood of marks. */
export function countingSurface(time: number): Surface {
  let marks = 0;
  const mark = (): void => ok(++marks <= MOST_MARKS, `a frame has more than ${MOST_MARKS} marks`);
  const [width, height] = [800, 600];
  const surface = {
    ...{ width, height, time, visible: { left: 0, top: 0, right: width, bottom: height } },
    ...{ layer: mark, sprite: mark, tile: mark, rect: mark, circle: mark, line: mark, text: mark },
    measureText: (text: string) => ({ width: 0, height: 0, lines: [text] }),
    camera({ x, y, zoom } = { x: width / 2, y: height / 2, zoom: 1 }): void {
      const [across, down] = [width / 2 / zoom, height / 2 / zoom];
      surface.visible = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    },
  };
  return surface;
}
