import { loadAssets, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";

startApp({ title: () => "Invaders", load: () => loadAssets().then(() => <App />) });
