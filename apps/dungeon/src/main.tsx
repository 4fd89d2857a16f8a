import { loadAssets, startApp } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { App } from "./app.js";
import { loadProgress, loadSavedGame } from "./progress.js";
import { followRooms } from "./room/visit.js";
import { words } from "./words/index.js";

async function load(): Promise<JSX.Element> {
  await Promise.all([loadAssets(), loadProgress(), loadSavedGame()]);
  followRooms();
  return <App />;
}

startApp({ title: () => words().title, load });
