import { acceptTestPlay, FileDrop, OpenFileButton, ProblemsDialog, startApp } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, assets } from "./app.js";
import { PlayScreen } from "./play/play-screen.js";
import { replays } from "./replays.js";
import { catalog, openFiles, slotOf } from "./title/catalog.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

function Screens(): JSX.Element {
  const t = words();
  const [screen, map] = app.route.value;
  const slot = screen === "play" && map && slotOf(map);
  return (
    <>
      <replays.Over>{slot ? <PlayScreen key={slot} slot={slot} /> : !app.isTestPlay && <TitleScreen />}</replays.Over>
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      <ProblemsDialog gists={t.gists}>
        <OpenFileButton label={t.openMap} onFiles={openFiles} />
      </ProblemsDialog>
    </>
  );
}

startApp(app, {
  title: () => "Egg Hunter",
  async load() {
    await Promise.all([assets.load(), catalog.load()]);
    acceptTestPlay(app, openFiles);
    return <Screens />;
  },
});
