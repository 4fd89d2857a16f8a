import { Glyph, leave } from "@gridcade/app-shell";
import type { ComponentChildren, JSX } from "preact";
import type { JoinFailure } from "../net/index.js";
import { words } from "../words/index.js";
import { JoinForm } from "./join-form.js";
import { Lobby } from "./lobby.js";
import { NetMatch } from "./net-match.js";
import { ReturnButtons } from "./return-buttons.js";
import { startVisit, type Visit, visit } from "./visit.js";

export function RoomScreen(): JSX.Element {
  const t = words();
  const current = visit.value;
  const room = current?.room.value;
  const status = current?.status.value;
  const quit = (): void => {
    current?.leave();
    leave();
  };
  const failure = current?.failure.value ?? (status === "online" || status === "reconnecting" ? undefined : status);

  if (current && failure) {
    return (
      <Porch onLeave={leave}>
        <Failure visit={current} reason={failure} />
      </Porch>
    );
  }
  if (current && room && room.phase !== "lobby")
    return <NetMatch key={`${room.code} ${room.match}`} visit={current} room={room} onLeave={quit} />;
  return (
    <Porch onLeave={quit}>
      {room ? <Lobby room={room} online={status === "online"} /> : <p role="status">{t.connecting}</p>}
    </Porch>
  );
}

function Porch({ onLeave, children }: { onLeave: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <main class="cover porch">
      <div class="panel">
        {children}
        <button type="button" class="button" onClick={onLeave}>
          <Glyph name="back" /> {words().toTitle}
        </button>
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
      {passing && (
        <button type="button" class="button primary" onClick={() => startVisit(code)}>
          <Glyph name="restart" /> {t.tryAgain}
        </button>
      )}
    </>
  );
}
