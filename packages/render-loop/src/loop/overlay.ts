import type { Transport } from "./transport.js";

const REFRESH_MS = 500;
const STYLE =
  "position:fixed;left:0;bottom:0;z-index:9999;margin:0;padding:4px 8px;font:12px monospace;color:#fff;background:#000c;pointer-events:none";

/** Shows a loop's frame rate, and its mean JavaScript time for a tick and for a frame. Returns what removes it. */
export function showOverlay(loop: Pick<Transport, "totals">): () => void {
  const element = document.body.appendChild(document.createElement("pre"));
  element.style.cssText = STYLE;
  let before = { ...loop.totals, at: performance.now() };

  const timer = setInterval(() => {
    const now = { ...loop.totals, at: performance.now() };
    const gain = (key: keyof typeof now): number => now[key] - before[key];
    const perSecond = (count: number): string => ((1000 * count) / gain("at")).toFixed(0).padStart(4);
    const each = (milliseconds: number, count: number): string => (milliseconds / (count || 1)).toFixed(2).padStart(6);
    element.textContent = [
      `tick  ${each(gain("tickMs"), gain("ticks"))} ms ${perSecond(gain("ticks"))}/s`,
      `frame ${each(gain("tickMs") + gain("drawMs"), gain("frames"))} ms ${perSecond(gain("frames"))}/s`,
    ].join("\n");
    before = now;
  }, REFRESH_MS);

  return () => {
    clearInterval(timer);
    element.remove();
  };
}
