import { FileDrop, isTrial, OpenFileButton, ProblemsDialog, route } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { PlayScreen } from "./play/play-screen.js";
import { attempt } from "./progress.js";
import { replays } from "./replays.js";
import { openFiles } from "./title/open-files.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

export function App(): JSX.Element {
  const t = words();
  const [screen, slot] = route.value;
  return (
    <>
      {screen === "play" && slot ? (
        <PlayScreen key={`${slot} ${attempt.value}`} slot={slot} />
      ) : (
        (replays.screen() ?? (!isTrial() && <TitleScreen />))
      )}
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      <ProblemsDialog gists={t.gists}>
        <OpenFileButton label={t.openMap} onFiles={openFiles} />
      </ProblemsDialog>
    </>
  );
}
