import { quotasOf, TICKS_PER_SECOND } from "@gridcade/game-egg-hunter/rules";
import { Dialog, formatClock, GameMenu, MenuButton, SavesDialog, WaysOut } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app } from "../../app.js";
import { Icon, Medals } from "../../icons.js";
import { keys } from "../../keys.js";
import { describeSave, saves } from "../../progress.js";
import { replays } from "../../replays.js";
import { catalog, entryIn, mapAfter, play } from "../../title/catalog.js";
import { words } from "../../words/index.js";
import type { Session } from "../session.js";

function waysOut({ setup, replay }: Session): Parameters<typeof WaysOut>[0] {
  const name = setup.maps[0]?.name.replace(/\.ehm$/i, "") ?? "";
  return { leaveLabel: words().maps, onWatch: () => replays.watch(name, replay()) };
}

export function Menu({ session }: { session: Session }): JSX.Element {
  const [savesOpen, setSavesOpen] = useState(false);
  if (savesOpen) {
    const close = (): void => setSavesOpen(false);
    return <SavesDialog saves={saves} describe={describeSave} onSave={session.saveAs} onLoad={play} onClose={close} />;
  }
  // A game whose map is gone cannot be started again.
  const restartable = entryIn(session.slot) && session;
  return (
    <GameMenu {...waysOut(session)} session={restartable} keys={keys} describe={describeSave} onClose={session.resume}>
      <MenuButton glyph="save" label={words().saveOrLoad} onClick={() => setSavesOpen(true)} />
    </GameMenu>
  );
}

export function Ending({ session }: { session: Session }): JSX.Element {
  const t = words();
  const { state, slot } = session;
  const won = session.outcome === "won";
  const next = won && !app.isTestPlay ? mapAfter(slot) : undefined;
  return (
    <Dialog title={won ? t.won : t.lost} gameKeys={keys} onClose={() => app.go()} class="ending">
      <Icon name={won ? "emblem-won" : "emblem-lost"} class="emblem" />
      <Medals quotas={quotasOf(state)} hatched={state.hatched} />
      <p>{t.summary(state.hatched, formatClock(state.time / TICKS_PER_SECOND))}</p>
      {next && <MenuButton glyph="play" label={t.nextMap(catalog.titleOf(next))} onClick={() => play(next)} />}
      {entryIn(slot) && <MenuButton glyph="restart" label={app.words().restart} onClick={session.restart} />}
      <WaysOut {...waysOut(session)} />
    </Dialog>
  );
}
