import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../app/context.js";

export function QrCode({ text }: { text: string }): JSX.Element {
  const [modules, setModules] = useState<readonly (readonly boolean[])[]>([]);
  useEffect(() => {
    // The code and the link are there too, should this not load.
    import("uqr").then(({ encode }) => setModules(encode(text, { border: 3 }).data)).catch(() => {});
  }, [text]);
  const path = modules.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const size = modules.length || 1;
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={useWords().qrCode}>
      {/* A camera reads black on white, whatever the app's look. */}
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
