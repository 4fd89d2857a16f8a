import { effect } from "@preact/signals";
import { type ComponentChild, type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { offerBackupUndo } from "../settings/backup-undo.js";
import { ErrorPage } from "../ui/error-page.js";
import { Messages } from "../ui/messages.js";
import type { App } from "./app.js";
import { AppContext } from "./context.js";

export interface StartOptions {
  /** The page's title. */
  readonly title: () => string;
  /** Loads what the app needs, and gives its screens. */
  readonly load: () => ComponentChild | Promise<ComponentChild>;
  /** What it is shown in: by default `#app`, or else the body. */
  readonly root?: HTMLElement;
}

function Root({ app, screens, started }: { app: App; screens: ComponentChild; started: boolean }): JSX.Element {
  useErrorBoundary((error: Error) => {
    reportError(error);
    app.failure.value ??= error;
  });
  const failure = app.failure.value;
  return (
    <AppContext.Provider value={app}>
      {failure ? <ErrorPage error={failure} started={started} /> : screens}
      <Messages />
    </AppContext.Provider>
  );
}

/** Reads the settings, loads the app and shows it; or says why it could not. Gives the function that takes it away. */
export async function startApp(app: App, { title, load, root: given }: StartOptions): Promise<() => void> {
  const root = given ?? document.getElementById("app") ?? document.body;
  await app.settings.load();
  const stops = [
    effect(() => {
      document.title = title();
      document.documentElement.lang = app.languages.current.value;
      document.documentElement.classList.toggle("calm", app.settings.reducedMotion.value);
    }),
    // What was said about one screen does not follow the player to the next.
    app.route.subscribe(() => app.clearNotices(app.words().storageFailed)),
    app.database.failed.subscribe((failed) => failed && app.notify(app.words().storageFailed)),
  ];
  let screens: ComponentChild;
  try {
    screens = await load();
  } catch (error) {
    app.failure.value = error as Error;
  }
  root.replaceChildren();
  render(<Root app={app} screens={screens} started={!app.failure.peek()} />, root);
  offerBackupUndo(app);
  return () => {
    for (const stop of stops) stop();
    render(null, root);
  };
}
