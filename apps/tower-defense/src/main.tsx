import { loadAssets, onContentChange, startApp } from "@gridcade/app-shell";
import { App } from "./app.js";
import { refreshCatalog } from "./levels/catalog.js";
import { words } from "./words/index.js";

startApp({
  title: () => words().title,
  async load() {
    await Promise.all([loadAssets(), refreshCatalog()]);
    onContentChange(refreshCatalog);
    return <App />;
  },
});
