import { FileDrop, ProblemsDialog, startApp, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, assets } from "./app.js";
import { RulesButton } from "./help/rules-dialog.js";
import { NetworkScreen } from "./play/network-screen.js";
import { SoloScreen } from "./play/solo-screen.js";
import { loadProgress } from "./progress.js";
import { openReplay, replays } from "./replays.js";
import { rooms } from "./rooms.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

const isPlay = (screen?: string): boolean => screen === "play" || screen === "lesson";

function Screen(): JSX.Element {
  const [screen, seed] = app.route.value;
  if (rooms.isOpen)
    return (
      <rooms.Screen lobby={<RulesButton />}>
        <NetworkScreen />
      </rooms.Screen>
    );
  if (isPlay(screen)) return <SoloScreen key={seed} seed={seed} />;
  return <TitleScreen />;
}

function Screens(): JSX.Element {
  // A file that the page does not take is opened by the browser, in its place.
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

async function load(): Promise<JSX.Element> {
  await loadProgress();
  return <Screens />;
}

startApp(app, { title: () => words().title, load });
