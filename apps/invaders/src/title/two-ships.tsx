import { Dialog, MenuButton, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { type Mode, VARIANTS } from "../modes.js";
import { ShipKeys } from "../play/hud/guide.js";
import { rooms } from "../rooms.js";
import { saves, startNew } from "../saves.js";
import { words } from "../words/index.js";

export function TwoShips({ mode, onClose }: { mode: Mode; onClose: () => void }): JSX.Element {
  const t = { ...app.words(), ...words() };
  const variant = VARIANTS[mode].forTwo;
  const saved = useGamesInProgress(saves)?.continues(variant);
  return (
    <Dialog title={`${t.twoShips} · ${t.modes[mode]}`} onClose={onClose}>
      <p class="room-note">{t.twoShipsAbout}</p>
      <h3>{t.onThisDevice}</h3>
      <div class="both-ships">
        <ShipKeys seat={1} />
        <ShipKeys seat={0} />
      </div>
      <p class="room-note">{t.orTwoPads}</p>
      {saved && <MenuButton glyph="play" label={t.resume} onClick={() => app.go(variant.route)} />}
      <MenuButton glyph={saved ? "restart" : "play"} label={t.start} primary onClick={() => startNew(variant)} />
      <h3>{t.playOnline}</h3>
      <rooms.Entry />
    </Dialog>
  );
}
