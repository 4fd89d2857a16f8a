import { download, formatClock, Glyph, Icon, notify, shellWords } from "@gridcade/app-shell";
import { type SeatView, SHEPHERD, TICKS_PER_SECOND } from "@gridcade/game-dungeon/rules";
import type { ComponentChildren, JSX } from "preact";
import { openReplay } from "../replays.js";
import { words } from "../words/index.js";
import { nameOf } from "../words/names.js";

interface EndingProps {
  readonly view: SeatView;
  /** The encoded replay. */
  readonly replay: () => Promise<string>;
  readonly onLeave: () => void;
  /** The ways to play again. */
  readonly children: ComponentChildren;
}

export function Ending({ view, replay, onLeave, children }: EndingProps): JSX.Element {
  const t = words();
  const escaped = view.outcome === "escaped";
  const won = escaped === (view.seat === SHEPHERD);
  const name = `${t.title} ${new Date().toISOString().slice(0, 10)}.replay.json`;
  const withReplay = (use: (text: string) => void) => (): Promise<void> => replay().then(use, () => notify(t.noReplay));
  return (
    <section class="cover ending" aria-live="polite">
      <div class="panel">
        <Icon name={won ? "icon-trophy" : "icon-skull"} class="emblem" />
        <h2>{won ? t.won : t.lost}</h2>
        <p>
          {escaped ? t.escaped(view.creatures.length) : t.perished(view.floor)}{" "}
          {t.tally(formatClock(view.tick / TICKS_PER_SECOND), view.diceTaken)}
        </p>
        <ul class="roll-call">
          {view.creatures.map(({ id, name, kind }) => (
            <li key={id}>
              <Icon name={`portrait-${kind}`} /> {name}
            </li>
          ))}
          {view.fallen.map(({ id, name, kind, cause }) => (
            <li key={id} class="fallen">
              <Icon name={`portrait-${kind}`} /> <s>{name}</s> <small>{nameOf(cause)}</small>
            </li>
          ))}
        </ul>
        {children}
        <div class="row">
          <button type="button" class="button" onClick={withReplay((text) => openReplay([new File([text], name)]))}>
            <Glyph name="play" /> {shellWords().watchReplay}
          </button>
          <button type="button" class="button" onClick={withReplay((text) => download(name, text))}>
            <Glyph name="save" /> {shellWords().saveReplay}
          </button>
          <button type="button" class="button" onClick={onLeave}>
            <Glyph name="back" /> {t.toTitle}
          </button>
        </div>
      </div>
    </section>
  );
}
