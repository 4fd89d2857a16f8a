import { acceptTrial, loadAssets, onContentChange, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { choices, refreshCatalog } from "./levels/catalog.js";
import { openFiles } from "./levels/open-files.js";
import { words } from "./words/index.js";

startApp({
  title: () => words().title,
  async load() {
    await Promise.all([loadAssets(), refreshCatalog(), choices.load()]);
    onContentChange(refreshCatalog);
    acceptTrial(openFiles);
    return <App />;
  },
});
