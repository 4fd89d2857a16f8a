import { MenuButton, WaysOut } from "@gridcade/game-kit";
import type { ComponentChildren, JSX } from "preact";
import { app } from "../app.js";
import type { JoinFailure } from "../net/index.js";
import { words } from "../words/index.js";
import { JoinForm } from "./join-form.js";
import { Lobby } from "./lobby.js";
import { NetworkScreen } from "./network-screen.js";
import { ReturnButtons } from "./return-buttons.js";
import { startVisit, type Visit, visit } from "./visit.js";

export function RoomScreen(): JSX.Element {
  const t = words();
  const current = visit.value;
  const room = current?.room.value;
  const status = current?.status.value;
  const quit = (): void => {
    current?.leave();
    app.replace();
  };
  const failure = current?.failure.value ?? (status === "online" || status === "reconnecting" ? undefined : status);

  if (current && failure) {
    return (
      <RoomPanel onLeave={() => app.replace()}>
        <Failure visit={current} reason={failure} />
      </RoomPanel>
    );
  }
  if (current && room && room.phase !== "lobby")
    return <NetworkScreen key={`${room.code} ${room.match}`} visit={current} room={room} onLeave={quit} />;
  return (
    <RoomPanel onLeave={quit}>
      {room ? <Lobby room={room} online={status === "online"} /> : <p role="status">{t.connecting}</p>}
    </RoomPanel>
  );
}

function RoomPanel({ onLeave, children }: { onLeave: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <main class="cover room-panel">
      <div class="panel">
        {children}
        <WaysOut onLeave={onLeave} />
      </div>
    </main>
  );
}

function Failure({
  visit: { code },
  reason,
}: {
  visit: Visit;
  reason: JoinFailure | "lost" | "replaced";
}): JSX.Element {
  const t = words();
  const passing = reason === "no-server" || reason === "busy" || reason === "lost";
  return (
    <>
      <h1>{t.twoPlayers}</h1>
      <p role="alert">{t.failures[reason]}</p>
      {(reason === "full" || reason === "replaced") && <ReturnButtons code={code} />}
      {reason === "no-room" && <JoinForm key={code} typed={code} />}
      {passing && <MenuButton glyph="restart" label={app.words().reload} primary onClick={() => startVisit(code)} />}
    </>
  );
}
