import { FileDrop, loadAssets, ProblemsDialog, startApp } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { GameScreen } from "./game-screen.js";
import { openReplay, replays } from "./replays.js";
import { words } from "./words.js";

function App(): JSX.Element {
  const viewer = replays.screen();
  return (
    <>
      <GameScreen covered={viewer !== undefined} />
      {viewer}
      <FileDrop label={words().dropHere} onFiles={openReplay} />
      <ProblemsDialog />
    </>
  );
}

startApp({ title: () => "Invaders", load: () => loadAssets().then(() => <App />) });
