import { landOf, type State } from "@gridcade/game-egg-hunter/rules";
import { CountIn, keepKeysOnGame, ViewCanvas } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../words/index.js";
import { Hud } from "./hud/hud.js";
import { Ending, Menu } from "./hud/menus.js";
import { MapDialog } from "./hud/minimap.js";
import type { Outing } from "./outings.js";
import { useGame } from "./session.js";

function labelOf(state: State): string {
  const { width } = landOf(state).place.map;
  return words().world(state.player.cell % width, Math.floor(state.player.cell / width));
}

export function PlayScreen({ outing }: { outing: Outing }): JSX.Element {
  const [mapOpen, setMapOpen] = useState(false);
  const openMap = (): void => setMapOpen(true);
  const session = useGame(outing, openMap);
  if (!session) return <main class="play" />;
  return (
    <main class="play" onMouseDown={keepKeysOnGame}>
      <ViewCanvas view={session.view} class="world" label={labelOf(session.state)} />
      <Hud key={session.id} session={session} onMap={openMap} />
      <CountIn session={session} />
      {session.outcome ? (
        <Ending session={session} outing={outing} />
      ) : mapOpen ? (
        <MapDialog session={session} onClose={() => setMapOpen(false)} />
      ) : (
        session.paused && <Menu key={`menu ${session.id}`} session={session} outing={outing} />
      )}
    </main>
  );
}
