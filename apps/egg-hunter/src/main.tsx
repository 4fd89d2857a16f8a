import { acceptTrial, loadAssets, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { choices, shelves } from "./title/catalog.js";
import { openFiles } from "./title/open-files.js";

startApp({
  title: () => "Egg Hunter",
  async load() {
    await Promise.all([loadAssets(), shelves.load(), choices.load()]);
    shelves.follow();
    acceptTrial(openFiles);
    return <App />;
  },
});
