import {
  acceptTrial,
  FileDrop,
  isTrial,
  loadAssets,
  OpenFileButton,
  onContentChange,
  ProblemsDialog,
  route,
  startApp,
} from "@gridcade/app-shell";
import type { JSX } from "preact";
import { choices, refreshCatalog } from "./maps/catalog.js";
import { MapList } from "./maps/map-list.js";
import { openFiles } from "./maps/open-files.js";
import { PlayScreen } from "./play/play-screen.js";
import { replays } from "./replays.js";
import { attempt } from "./saves/saves.js";
import { words } from "./words/index.js";

function App(): JSX.Element {
  const t = words();
  const [screen, slot] = route.value;
  return (
    <>
      {screen === "play" && slot ? (
        <PlayScreen key={`${slot} ${attempt.value}`} slot={slot} />
      ) : (
        (replays.screen() ?? (!isTrial() && <MapList />))
      )}
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      <ProblemsDialog gists={t.gists}>
        <OpenFileButton label={t.openMap} onFiles={openFiles} />
      </ProblemsDialog>
    </>
  );
}

startApp({
  title: () => "Egg Hunter",
  async load() {
    await Promise.all([loadAssets(), refreshCatalog(), choices.load()]);
    onContentChange(refreshCatalog);
    acceptTrial(openFiles);
    return <App />;
  },
});
