import { decodeTdl } from "@gridcade/tdl-parser";
import type { Output } from "./guard.js";
import { notOurs, stampOf } from "./stamp.js";

const stampLineOf = (text: string): string => `# ${stampOf(text)}\n`;

/** A generated `.tdl`, whose last line is its stamp. */
export function levelOutput(path: string, text: string): Output {
  const stamp = stampLineOf(text);
  function lossOf(old: Uint8Array): string | undefined {
    // Git on Windows changes the line ends.
    const held = decodeTdl(old).replaceAll("\r\n", "\n");
    return held === text || held.endsWith(stampLineOf(held.slice(0, -stamp.length))) ? undefined : notOurs("level");
  }
  return { path, data: Buffer.from(text + stamp), lossOf };
}
