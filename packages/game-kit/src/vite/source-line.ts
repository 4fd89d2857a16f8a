import { SourceMap, type SourceMapPayload } from "node:module";
import type { DevEnvironment } from "vite";

/** The line of a module's source, for a place in the code that the page was given. All count from 1. */
export async function sourceLine(
  { moduleGraph }: DevEnvironment,
  url: string,
  line: number,
  column: number,
): Promise<number | undefined> {
  const served = (await moduleGraph.getModuleByUrl(url))?.transformResult;
  if (!served) return undefined;
  // Plain JavaScript is served with its lines where they were.
  if (!served.map?.mappings) return line;
  const found = new SourceMap(served.map as SourceMapPayload).findEntry(line - 1, column - 1);
  return "originalLine" in found ? found.originalLine + 1 : undefined;
}
