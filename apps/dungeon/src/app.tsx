import { FileDrop, ProblemsDialog, route } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { SoloScreen } from "./play/solo-screen.js";
import { openReplay, replays } from "./replays.js";
import { RoomScreen } from "./room/room-screen.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

function Screen(): JSX.Element {
  const [screen] = route.value;
  if (screen === "host" || screen === "join") return <RoomScreen />;
  if (screen === "play" || screen === "lesson") return <SoloScreen key={screen} lesson={screen === "lesson"} />;
  return <TitleScreen />;
}

export function App(): JSX.Element {
  return (
    <>
      {replays.screen() ?? <Screen />}
      {route.value.length === 0 && <FileDrop label={words().dropHere} onFiles={openReplay} />}
      <ProblemsDialog />
    </>
  );
}
