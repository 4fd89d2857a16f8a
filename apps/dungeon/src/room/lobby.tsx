import { Glyph } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { app } from "../app.js";
import { RulesButton } from "../help/rules-dialog.js";
import { Icon } from "../icon.js";
import type { RoomInfo } from "../net/index.js";
import { words } from "../words/index.js";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function Lobby({ room, online }: { room: RoomInfo; online: boolean }): JSX.Element {
  const t = words();
  const link = new URL(`#/join/${room.code}`, room.pageUrl ?? location.href);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link.href).then(
      () => void app.notify(t.linkCopied),
      () => {},
    );
  const isLocal = LOOPBACK.test(link.hostname);
  return (
    <>
      <Icon name="icon-shepherd" class="emblem" />
      <h1>{t.giveCode}</h1>
      <output class="room-code" aria-label={t.roomCode}>
        {room.code}
      </output>
      {!isLocal && <QrCode text={link.href} />}
      <a class="room-link" href={link.href} target="_blank" rel="noreferrer">
        {link.href}
      </a>
      {isLocal && <p class="note">{t.onlyHere}</p>}
      <p role="status" class="waiting">
        {online ? t.awaitTrapper : t.reconnecting}
      </p>
      <div class="row">
        {navigator.clipboard && (
          <button type="button" class="button" onClick={copy}>
            <Glyph name="copy" /> {t.copyLink}
          </button>
        )}
        <RulesButton />
      </div>
    </>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words().qrCode}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
