import { FileDrop, ProblemsDialog, startApp, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "./app.js";
import { loadMusicChoice } from "./play/music.js";
import { NetworkScreen } from "./play/network-screen.js";
import { PlayScreen } from "./play/play-screen.js";
import { openReplay, replays } from "./replays.js";
import { rooms } from "./rooms.js";
import { followScores } from "./scores.js";
import { assets } from "./stage.js";
import { TitleScreen } from "./title/title-screen.js";

const isPlay = (screen?: string): boolean => screen === "play" || screen === "two";

function Screen(): JSX.Element {
  const [screen] = app.route.value;
  if (rooms.isOpen)
    return (
      <rooms.Screen>
        <NetworkScreen />
      </rooms.Screen>
    );
  return isPlay(screen) ? <PlayScreen key={screen} forTwo={screen === "two"} /> : <TitleScreen />;
}

function Screens(): JSX.Element {
  const refusal = rooms.isInMatch ? app.words().notDuringMatch : undefined;
  const plays = isPlay(app.route.value[0]) || rooms.isOpen;
  const forPlay = [assets.art, assets.effects];
  return (
    <>
      <WhenLoaded needs={plays ? forPlay : [assets.titleArt]}>
        <replays.Over needs={forPlay}>
          <Screen />
        </replays.Over>
      </WhenLoaded>
      <FileDrop label={refusal ?? app.words().dropReplay} onFiles={refusal ? () => app.notify(refusal) : openReplay} />
      <ProblemsDialog />
    </>
  );
}

startApp(app, {
  title: () => "Invaders",
  load: () => Promise.all([followScores(), loadMusicChoice()]).then(() => <Screens />),
});
