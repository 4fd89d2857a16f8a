import { acceptTestPlay, FileDrop, OpenFileButton, ProblemsDialog, startApp, WhenLoaded } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app, assets } from "./app.js";
import { links } from "./links.js";
import { outingIn, outingOf } from "./play/outings.js";
import { PlayScreen } from "./play/play-screen.js";
import { replays } from "./replays.js";
import { catalog, needsSiteMaps, openFiles, slotOf } from "./title/catalog.js";
import { wholeMaps } from "./title/previews.js";
import { TitleScreen } from "./title/title-screen.js";
import { words } from "./words/index.js";

function Screens(): JSX.Element {
  const t = words();
  const [screen, map] = app.route.value;
  const slot = screen === "play" && map && slotOf(map);
  const needs = [assets.art];
  if (slot || links.isOpen) needs.push(assets.effects);
  if (links.isOpen || (slot && needsSiteMaps(slot))) needs.push(wholeMaps);
  return (
    <>
      <WhenLoaded needs={needs}>
        <replays.Over needs={[assets.effects]}>
          {links.isOpen ? (
            <links.Screen>{(shared) => <PlayScreen outing={outingOf(shared)} />}</links.Screen>
          ) : slot ? (
            <PlayScreen key={slot} outing={outingIn(slot)} />
          ) : (
            !app.isTestPlay && <TitleScreen />
          )}
        </replays.Over>
      </WhenLoaded>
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
    // A dev server may have to make the maps first.
    await catalog.load(import.meta.env.DEV ? 60_000 : undefined);
    acceptTestPlay(app, openFiles);
    return <Screens />;
  },
});
