import { FileDrop, ProblemsDialog, startApp } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, assets } from "./app.js";
import { SoloScreen } from "./play/solo-screen.js";
import { loadProgress } from "./progress.js";
import { openReplay, replays } from "./replays.js";
import { RoomScreen } from "./room/room-screen.js";
import { followRooms, isInMatch } from "./room/visit.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

function Screen(): JSX.Element {
  const [screen, seed] = app.route.value;
  if (screen === "host" || screen === "join") return <RoomScreen />;
  if (screen === "play" || screen === "lesson") return <SoloScreen key={seed} seed={seed} />;
  return <TitleScreen />;
}

function Screens(): JSX.Element {
  // A file that the page does not take is opened by the browser, in its place.
  const refusal = isInMatch.value ? words().notDuringMatch : undefined;
  return (
    <>
      <replays.Over>
        <Screen />
      </replays.Over>
      <FileDrop label={refusal ?? app.words().dropReplay} onFiles={refusal ? () => app.notify(refusal) : openReplay} />
      <ProblemsDialog />
    </>
  );
}

async function load(): Promise<JSX.Element> {
  await Promise.all([assets.load(), loadProgress()]);
  followRooms();
  return <Screens />;
}

startApp(app, { title: () => words().title, load });
