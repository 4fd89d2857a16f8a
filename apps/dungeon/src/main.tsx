import { FileDrop, HelpButton, ProblemsDialog, startApp, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, assets } from "./app.js";
import { help } from "./help/help.js";
import { keys } from "./keys.js";
import { links } from "./links.js";
import { NetworkScreen } from "./play/network-screen.js";
import { dailyGame, ownGame, sharedGame } from "./play/solo-games.js";
import { SoloScreen } from "./play/solo-screen.js";
import { loadProgress } from "./progress.js";
import { openReplay, replays } from "./replays.js";
import { rooms } from "./rooms.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

const isPlay = (screen?: string): boolean => screen === "play" || screen === "lesson" || screen === "daily";

function Screen(): JSX.Element {
  const [screen, seed] = app.route.value;
  if (rooms.isOpen)
    return (
      <rooms.Screen lobby={<HelpButton keys={keys} help={help()} />}>
        <NetworkScreen />
      </rooms.Screen>
    );
  if (links.isOpen) return <links.Screen>{(shared) => <SoloScreen game={sharedGame(shared)} />}</links.Screen>;
  if (screen === "daily") return <SoloScreen key="daily" game={dailyGame()} />;
  if (isPlay(screen)) return <SoloScreen key={`play ${seed}`} game={ownGame(seed)} />;
  return <TitleScreen />;
}

function Screens(): JSX.Element {
  // A file that the page does not take is opened by the browser, in its place.
  const refusal = rooms.isInMatch ? app.words().notDuringMatch : undefined;
  const plays = isPlay(app.route.value[0]) || rooms.isOpen || links.isOpen;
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

async function load(): Promise<JSX.Element> {
  await loadProgress();
  return <Screens />;
}

startApp(app, { title: () => words().title, load });
