import { Dialog, MenuButton, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { app } from "../app.js";
import { ShipKeys } from "../play/hud/guide.js";
import { rooms } from "../rooms.js";
import { SLOT_FOR_TWO, saves, startNewForTwo } from "../saves.js";
import { words } from "../words/index.js";

export function TwoShips({ onClose }: { onClose: () => void }): JSX.Element {
  const t = { ...app.words(), ...words() };
  const saved = useGamesInProgress(saves)?.continues({ slot: SLOT_FOR_TWO });
  return (
    <Dialog title={t.twoShips} onClose={onClose}>
      <p class="room-note">{t.twoShipsAbout}</p>
      <h3>{t.onThisDevice}</h3>
      <div class="both-ships">
        <ShipKeys seat={1} />
        <ShipKeys seat={0} />
      </div>
      <p class="room-note">{t.orTwoPads}</p>
      {saved && <MenuButton glyph="play" label={t.resume} onClick={() => app.go("two")} />}
      <MenuButton glyph={saved ? "restart" : "play"} label={t.start} primary onClick={startNewForTwo} />
      <h3>{t.playOnline}</h3>
      <rooms.Entry />
    </Dialog>
  );
}
