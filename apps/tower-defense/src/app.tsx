import { FileDrop, OpenFileButton, ProblemsDialog, route } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { catalog } from "./levels/catalog.js";
import { LevelList } from "./levels/level-list.js";
import { openFiles, problems } from "./levels/open-files.js";
import { PlayScreen } from "./play/play-screen.js";
import { words } from "./words/index.js";

export function App(): JSX.Element {
  const [screen, shelf, name] = route.value;
  const entry = catalog.value.find((other) => other.shelf === shelf && other.name === name);
  const t = words();
  return (
    <>
      {screen === "play" && entry?.level ? (
        <PlayScreen key={`${entry.name} ${entry.hash}`} entry={entry} level={entry.level} />
      ) : (
        <LevelList />
      )}
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      {problems.value.length > 0 && (
        <ProblemsDialog files={problems.value} explain={(code) => t.gists[code]} onClose={() => (problems.value = [])}>
          <OpenFileButton label={t.openLevel} onFiles={openFiles} />
        </ProblemsDialog>
      )}
    </>
  );
}
