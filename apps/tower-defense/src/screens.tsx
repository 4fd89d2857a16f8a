import { FileDrop, OpenFileButton, ProblemsDialog, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { app, assets } from "./app.js";
import { MODES } from "./campaign.js";
import { DailyScreen, RandomScreen, readRandomId } from "./daily/generated-screens.js";
import { catalog } from "./levels/catalog.js";
import { isUnlocked, levelScenario } from "./levels/level-scenario.js";
import { openFiles } from "./levels/open-files.js";
import { linkScenario, links } from "./links.js";
import { PlayScreen } from "./play/play-screen.js";
import { replays } from "./replays.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

export function Screens(): JSX.Element {
  const t = words();
  const [screen, shelf, name, asked = "normal"] = app.route.value;
  const entry = catalog.all.value.find((other) => screen === "play" && other.shelf === shelf && other.name === name);
  // A level that breaks under its designer's hands shows why, and comes back once it is mended.
  const broken = entry?.level ? undefined : entry;
  useEffect(() => {
    if (!broken) return;
    app.problems.value = [broken];
    return () => {
      app.problems.value = [];
    };
  }, [broken?.hash]);
  function game(): JSX.Element | undefined {
    if (links.isOpen) return <links.Screen>{(shared) => <PlayScreen scenario={linkScenario(shared)} />}</links.Screen>;
    if (screen === "daily") return <DailyScreen />;
    const random = screen === "random" && readRandomId(shelf);
    if (random) return <RandomScreen {...random} />;
    const mode = MODES.find((known) => known === asked && isUnlocked(known));
    if (!entry?.level || !mode) return undefined;
    return <PlayScreen key={`${entry.id} ${entry.hash} ${mode}`} scenario={levelScenario(entry, entry.level, mode)} />;
  }
  const played = game();
  const plays = played !== undefined || app.isTestPlay;
  const forPlay = [assets.art, assets.effects];
  return (
    <>
      <WhenLoaded needs={plays ? forPlay : [assets.titleArt]}>
        <replays.Over needs={forPlay}>{played ?? (!app.isTestPlay && <TitleScreen />)}</replays.Over>
      </WhenLoaded>
      <FileDrop label={t.dropHere} onFiles={openFiles} />
      <ProblemsDialog gists={t.gists}>
        <OpenFileButton label={t.openLevel} onFiles={openFiles} />
      </ProblemsDialog>
    </>
  );
}
