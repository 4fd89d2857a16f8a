import { FileDrop, ProblemsDialog, startApp, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "./app.js";
import { links } from "./links.js";
import { ALL_VARIANTS, type Variant } from "./modes.js";
import { loadMusicChoice } from "./play/music.js";
import { NetworkScreen } from "./play/network-screen.js";
import { PlayScreen } from "./play/play-screen.js";
import { openReplay, replays } from "./replays.js";
import { rooms } from "./rooms.js";
import { chooseLatestMode } from "./saves.js";
import { followScores } from "./scores.js";
import { assets } from "./stage.js";
import { TitleScreen } from "./title/title-screen.js";

const variantOnScreen = (): Variant | undefined => ALL_VARIANTS.find(({ route }) => route === app.route.value[0]);

function Screen(): JSX.Element {
  const variant = variantOnScreen();
  if (links.isOpen) return <links.Screen>{(shared) => <PlayScreen of={shared} />}</links.Screen>;
  if (rooms.isOpen)
    return (
      <rooms.Screen>
        <NetworkScreen />
      </rooms.Screen>
    );
  return variant ? <PlayScreen key={variant.route} of={variant} /> : <TitleScreen />;
}

function Screens(): JSX.Element {
  const refusal = rooms.isInMatch ? app.words().notDuringMatch : undefined;
  const plays = variantOnScreen() !== undefined || rooms.isOpen;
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
  load: () => Promise.all([followScores().then(chooseLatestMode), loadMusicChoice()]).then(() => <Screens />),
});
