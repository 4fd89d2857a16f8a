import { Dialog, formatClock, Glyph, go, Icon, isTrial, SettingsDialog, shellWords } from "@gridcade/app-shell";
import { quotasOf, TICKS_PER_SECOND } from "@gridcade/game-egg-hunter/rules";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KEYS } from "../../keys.js";
import { Medals } from "../../medals.js";
import { namedSaveId, restart } from "../../progress.js";
import { replays } from "../../replays.js";
import { SavesDialog } from "../../saves/saves-dialog.js";
import { allMaps, mapAfter, titleOf } from "../../title/catalog.js";
import { words } from "../../words/index.js";
import type { Hunt } from "../hunt.js";

interface MenuProps {
  readonly hunt: Hunt;
  readonly slot: string;
}

function WaysOut({ hunt, slot }: MenuProps): JSX.Element {
  const t = words();
  const name = hunt.state.world.places[0]?.name.replace(/\.ehm$/i, "") ?? "";
  return (
    <>
      {allMaps.value.some(({ hash }) => hash === slot) && (
        <button type="button" class="button" onClick={() => restart(slot)}>
          <Glyph name="restart" /> {t.restart}
        </button>
      )}
      <button type="button" class="button" onClick={() => replays.watch(name, hunt.replay())}>
        <Glyph name="play" /> {shellWords().watchReplay}
      </button>
      <button type="button" class="button" onClick={() => go()}>
        <Glyph name="back" /> {isTrial() ? shellWords().backToEditor : t.maps}
      </button>
    </>
  );
}

export function GameMenu({ hunt, slot, onClose }: MenuProps & { onClose: () => void }): JSX.Element {
  const t = words();
  const [page, setPage] = useState<"saves" | "settings">();
  const back = (): void => setPage(undefined);
  if (page === "settings") return <SettingsDialog keys={KEYS} onClose={back} />;
  if (page === "saves") return <SavesDialog onSave={(name) => hunt.save(namedSaveId(name), name)} onClose={back} />;
  return (
    <Dialog title={t.actions.menu} onClose={onClose}>
      <button type="button" class="button primary" onClick={onClose}>
        <Glyph name="play" /> {t.resume}
      </button>
      <button type="button" class="button" onClick={() => setPage("saves")}>
        <Glyph name="save" /> {t.saveOrLoad}
      </button>
      <button type="button" class="button" onClick={() => setPage("settings")}>
        <Glyph name="settings" /> {shellWords().settings}
      </button>
      <WaysOut hunt={hunt} slot={slot} />
    </Dialog>
  );
}

export function Outcome({ hunt, slot }: MenuProps): JSX.Element {
  const t = words();
  const { state } = hunt;
  const won = state.outcome === "won";
  const next = won && !isTrial() ? mapAfter(slot) : undefined;
  return (
    <Dialog title={won ? t.won : t.lost} onClose={() => go()} class="ending">
      <Icon name={won ? "emblem-won" : "emblem-lost"} class="emblem" />
      <Medals quotas={quotasOf(state)} hatched={state.hatched} />
      <p>{t.summary(state.hatched, formatClock(state.time / TICKS_PER_SECOND))}</p>
      {next && (
        <button type="button" class="button" onClick={() => go("play", next.hash)}>
          <Glyph name="play" /> {t.nextMap(titleOf(next))}
        </button>
      )}
      <WaysOut hunt={hunt} slot={slot} />
    </Dialog>
  );
}
