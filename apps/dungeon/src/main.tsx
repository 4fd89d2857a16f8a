import { FileDrop, loadAssets, ProblemsDialog, route, startApp } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { loadSavedGame } from "./play/saved-game.js";
import { SoloScreen } from "./play/solo-screen.js";
import { loadProgress } from "./progress.js";
import { openReplay, replays } from "./replays.js";
import { RoomScreen } from "./room/room-screen.js";
import { followRooms } from "./room/visit.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

function Screen(): JSX.Element {
  const [screen] = route.value;
  if (screen === "host" || screen === "join") return <RoomScreen />;
  if (screen === "play" || screen === "lesson") return <SoloScreen key={screen} lesson={screen === "lesson"} />;
  return <TitleScreen />;
}

function App(): JSX.Element {
  return (
    <>
      {replays.screen() ?? <Screen />}
      {route.value.length === 0 && <FileDrop label={words().dropHere} onFiles={openReplay} />}
      <ProblemsDialog />
    </>
  );
}

async function load(): Promise<JSX.Element> {
  await Promise.all([loadAssets(), loadProgress(), loadSavedGame()]);
  followRooms();
  return <App />;
}

startApp({ title: () => words().title, load });
