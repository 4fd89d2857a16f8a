import { acceptTestPlay, startApp } from "@gridcade/game-kit";
import { app } from "./app.js";
import { catalog } from "./levels/catalog.js";
import { openFiles } from "./levels/open-files.js";
import { loadMet } from "./met-monsters.js";
import { loadResults } from "./progress.js";
import { bestWaves } from "./scores.js";
import { Screens } from "./screens.js";
import { words } from "./words/index.js";

startApp(app, {
  title: () => words().title,
  async load() {
    // A dev server may be busy with the art.
    await Promise.all([
      catalog.load(import.meta.env.DEV ? 60_000 : undefined),
      loadResults(),
      loadMet(),
      bestWaves.load(),
    ]);
    acceptTestPlay(app, openFiles);
    return <Screens />;
  },
});
