import { FileDrop, isTrial, OpenFileButton, ProblemsDialog, problems, route } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PlayScreen } from "./play/play-screen.js";
import { replays } from "./replays.js";
import { catalog } from "./title/catalog.js";
import { openFiles } from "./title/open-files.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

export function App(): JSX.Element {
  const [screen, shelf, name] = route.value;
  const entry = catalog.value.find((other) => other.shelf === shelf && other.name === name);
  const t = words();
  // A level that breaks under its designer's hands shows why, and comes back once it is mended.
  const broken = screen === "play" && entry && !entry.level ? entry : undefined;
  useEffect(() => {
    if (!broken) return;
    problems.value = [broken];
    return () => {
      problems.value = [];
    };
  }, [broken?.hash]);
  return (
    <>
      {screen === "play" && entry?.level ? (
        <PlayScreen key={`${entry.name} ${entry.hash}`} entry={entry} level={entry.level} />
      ) : (
        (replays.screen() ?? (!isTrial() && <TitleScreen />))
      )}
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      <ProblemsDialog gists={t.gists}>
        <OpenFileButton label={t.openLevel} onFiles={openFiles} />
      </ProblemsDialog>
    </>
  );
}
