// WebKit's driver can neither run a script before a page's own nor report a page's errors, so the server adds one.
import { paceFrames } from "../frames.js";

/** Runs in the page. The tab's storage outlasts a reload, and needs no server. */
function noteErrors(): void {
  const note = (error: unknown): void => {
    const noted = JSON.parse(sessionStorage.getItem("uncaught") ?? "[]");
    sessionStorage.setItem("uncaught", JSON.stringify([...noted, `${error}\n${Object(error).stack ?? ""}`]));
  };
  addEventListener("error", (event) => note(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
}

/** Runs in the page: what it and the pages before it at this origin have left uncaught, since the last call. */
export function takeErrors(): string[] {
  const noted = JSON.parse(sessionStorage.getItem("uncaught") ?? "[]");
  sessionStorage.removeItem("uncaught");
  return noted;
}

/** Runs in the page, and does as Playwright's `serviceWorkers: "block"` does. */
function blockServiceWorkers(): void {
  Object.assign(navigator.serviceWorker, { register: async () => {} });
}

export function withPageScript(html: string, serviceWorkers: "allow" | "block"): string {
  const steps = [noteErrors, paceFrames, ...(serviceWorkers === "block" ? [blockServiceWorkers] : [])];
  const script = `<script>${steps.map((step) => `(${step})();`).join("")}</script>`;
  // After the charset, which counts only near the start.
  return html.replace(/<script|$/, (first) => script + first);
}
