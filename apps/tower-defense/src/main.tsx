import { acceptTestPlay, startApp } from "@gridcade/game-kit";
import { app, assets } from "./app.js";
import { catalog } from "./levels/catalog.js";
import { openFiles } from "./levels/open-files.js";
import { loadResults } from "./progress.js";
import { Screens } from "./screens.js";
import { words } from "./words/index.js";

startApp(app, {
  title: () => words().title,
  async load() {
    await Promise.all([assets.load(), catalog.load(), loadResults()]);
    acceptTestPlay(app, openFiles);
    return <Screens />;
  },
});
