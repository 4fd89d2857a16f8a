import { FileDrop, ProblemsDialog, startApp } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "./app.js";
import { loadMusicChoice } from "./play/music.js";
import { PlayScreen } from "./play/play-screen.js";
import { openReplay, replays } from "./replays.js";
import { followScores } from "./scores.js";
import { assets } from "./stage.js";
import { TitleScreen } from "./title/title-screen.js";

function Screens(): JSX.Element {
  return (
    <>
      <replays.Over>{app.route.value[0] === "play" ? <PlayScreen /> : <TitleScreen />}</replays.Over>
      <FileDrop label={app.words().dropReplay} onFiles={openReplay} />
      <ProblemsDialog />
    </>
  );
}

startApp(app, {
  title: () => "Invaders",
  load: () => Promise.all([assets.load(), followScores(), loadMusicChoice()]).then(() => <Screens />),
});
