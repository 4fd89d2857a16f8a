import { acceptTrial, loadAssets, onContentChange, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { choices, refreshCatalog } from "./title/catalog.js";
import { openFiles } from "./title/open-files.js";

startApp({
  title: () => "Egg Hunter",
  async load() {
    await Promise.all([loadAssets(), refreshCatalog(), choices.load()]);
    onContentChange(refreshCatalog);
    acceptTrial(openFiles);
    return <App />;
  },
});
