import { acceptTrial, loadAssets, onContentChange, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { choices, refreshCatalog } from "./title/catalog.js";
import { openFiles } from "./title/open-files.js";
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
