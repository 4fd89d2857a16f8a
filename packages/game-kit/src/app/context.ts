import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import { en, type KitWords } from "../words/en.js";
import type { App } from "./app.js";

/** `startApp` provides it. In a tree of your own, wrap the kit's components in `<AppContext.Provider value={app}>`. */
export const AppContext: Context<App | undefined> = /* @__PURE__ */ createContext<App | undefined>(undefined);

/** True within a screen that waits under a replay. */
export const HiddenContext: Context<boolean> = /* @__PURE__ */ createContext(false);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new TypeError("this component needs an app: show it with startApp, or within AppContext.Provider");
  return app;
}

/** English, where there is no app. */
export function useWords(): KitWords {
  return useContext(AppContext)?.words() ?? en;
}
