import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../app/context.js";
import { Dialog } from "../ui/dialog.js";
import { keepKeysOnGame } from "../ui/focus.js";
import { useRoom } from "./context.js";

/** A slow round trip of this many milliseconds costs a bar. */
const GRADES = [120, 280];

/** The round trip to the host, as bars and a number. It opens the rest, and in development the switch for a bad link. */
export function LinkQuality(): JSX.Element {
  const t = useWords();
  const { match, room, isOnline, predicts, development } = useRoom();
  const [{ ping, jitter, inputDelay, predicted }, setQuality] = useState(match.quality);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => setQuality(match.quality), 500);
    return () => clearInterval(timer);
  }, [match]);
  const bars = isOnline ? 3 - GRADES.filter((grade) => ping + jitter >= grade).length : 0;
  const rows = [
    [t.link.ping, `${ping}\u00a0ms`],
    [t.link.jitter, `${jitter}\u00a0ms`],
    ...(predicts ? [[t.link.inputDelay, inputDelay] as const, [t.link.predicted, predicted] as const] : []),
    [t.link.spectators, room.spectators],
    [t.roomCode, room.code],
  ];
  return (
    <>
      <button
        type="button"
        class="button quiet link-quality"
        aria-label={`${t.link.title}, ${t.link.grades[bars]}, ${ping} ms`}
        onMouseDown={keepKeysOnGame}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 14 12" aria-hidden="true">
          {[0, 1, 2].map((bar) => (
            <rect
              key={bar}
              x={bar * 5}
              y={8 - bar * 4}
              width="4"
              height={4 + bar * 4}
              opacity={bar < bars ? 1 : 0.25}
            />
          ))}
        </svg>
        <span>{ping} ms</span>
      </button>
      {open && (
        <Dialog title={t.link.title} class="link-dialog" onClose={() => setOpen(false)}>
          <dl class="link-figures">
            {rows.map(([name, value]) => [<dt key="name">{name}</dt>, <dd key="value">{value}</dd>])}
          </dl>
          {development && <BadLinkSwitch />}
        </Dialog>
      )}
    </>
  );
}

function BadLinkSwitch(): JSX.Element {
  const t = useWords();
  const { match } = useRoom();
  const [{ delay = 0, loss = 0 }, setShown] = useState(match.conditions);
  const change = (changed: typeof match.conditions): void => {
    match.conditions = { delay, loss, ...changed };
    setShown(match.conditions);
  };
  return (
    <>
      <label class="link-switch">
        {t.link.addDelay(delay)}
        <input
          type="range"
          max={500}
          step={10}
          value={delay}
          onInput={({ currentTarget }) => change({ delay: currentTarget.valueAsNumber })}
        />
      </label>
      <label class="link-switch">
        {t.link.addLoss(Math.round(loss * 100))}
        <input
          type="range"
          max={30}
          value={Math.round(loss * 100)}
          onInput={({ currentTarget }) => change({ loss: currentTarget.valueAsNumber / 100 })}
        />
      </label>
    </>
  );
}
