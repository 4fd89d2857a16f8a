import { acceptTrial, loadAssets, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { choices, shelves } from "./title/catalog.js";
import { openFiles } from "./title/open-files.js";
import { words } from "./words/index.js";

startApp({
  title: () => words().title,
  async load() {
    await Promise.all([loadAssets(), shelves.load(), choices.load()]);
    shelves.follow();
    acceptTrial(openFiles);
    return <App />;
  },
});
