import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { language } from "./language.js";
import { followRoute, route } from "./route.js";
import { loadSettings, reducedMotion } from "./settings.js";
import { storageFailed } from "./storage/database.js";
import { clearNotices, Notices, notify } from "./ui/notices.js";
import { words } from "./words.js";

interface AppOptions {
  readonly title: () => string;
  /** Loads what the app needs, and gives its first screen. */
  readonly load: () => Promise<ComponentChild>;
}

/** Reads the settings, loads the app and shows it in `#app`; or says why it could not. */
export async function startApp({ title, load }: AppOptions): Promise<void> {
  const root = document.getElementById("app") as HTMLElement;
  await loadSettings();
  followRoute();
  effect(() => {
    document.title = title();
    document.documentElement.lang = language.value;
    document.documentElement.classList.toggle("calm", reducedMotion.value);
  });
  route.subscribe(clearNotices);
  storageFailed.subscribe((failed) => failed && notify(words().storageFailed));

  const screen = await load().catch((error: Error) => (
    <main class="failure">
      <h1>{words().startFailed}</h1>
      <p role="alert">{error.message}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {words().reload}
      </button>
    </main>
  ));
  root.replaceChildren();
  render([screen, <Notices key="notices" />], root);
}
