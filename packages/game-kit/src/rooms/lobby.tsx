import type { ComponentChildren, JSX } from "preact";
import { useApp } from "../app/context.js";
import { MenuButton } from "../session/game-menu.js";
import { useRoom } from "./context.js";
import { QrCode } from "./qr-code.js";
import { WithCommand } from "./with-command.js";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function Lobby({ hostCommand, children }: { hostCommand: string; children?: ComponentChildren }): JSX.Element {
  const { words, notify } = useApp();
  const { room, match, isOnline, seatName } = useRoom();
  const t = words();
  const link = new URL(`#/join/${room.code}`, room.pageUrl ?? location.href);
  const isLocal = LOOPBACK.test(link.hostname);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link.href).then(
      () => void notify(t.linkCopied),
      () => {},
    );
  const starts = room.seat >= 0 && room.seats.findIndex(({ holder }) => holder !== "none") === room.seat;
  return (
    <>
      <h1>{t.giveCode(room.seats.length - 1)}</h1>
      <output class="room-code" aria-label={t.roomCode}>
        {room.code}
      </output>
      {!isLocal && <QrCode text={link.href} />}
      <a class="room-link" href={link.href} target="_blank" rel="noreferrer">
        {link.href}
      </a>
      {isLocal && (
        <p class="room-note">
          <WithCommand say={t.onlyHere} command={hostCommand} />
        </p>
      )}
      <ul class="room-seats">
        {room.seats.map(({ holder }, seat) => (
          <li key={seat} class={holder}>
            <b>{seatName(seat)}</b> {seat === room.seat ? t.you : t.holders[holder]}
          </li>
        ))}
      </ul>
      <p role="status" class="room-waiting">
        {isOnline ? t.awaitPlayers : t.reconnecting} {room.spectators > 0 && t.spectators(room.spectators)}
      </p>
      <div class="room-buttons">
        {navigator.clipboard && <MenuButton glyph="copy" label={t.copyLink} onClick={copy} />}
        {starts && <MenuButton glyph="play" label={t.startWithBots} onClick={match.start} />}
        {children}
      </div>
    </>
  );
}
