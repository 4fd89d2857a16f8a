import { CREATURE_KINDS, SHEPHERD, TRAPPER } from "@gridcade/game-dungeon/rules";
import { Glyph, HomeNav, OpenFileButton, seedOfToday, useGamesInProgress } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { app } from "../app.js";
import { help } from "../help/help.js";
import { Icon } from "../icon.js";
import { keys } from "../keys.js";
import { FlockButton } from "../play/flock-choice.js";
import { DAILY_RIVAL, flockOfToday } from "../play/solo-games.js";
import { changeProgress, progress, RIVALS } from "../progress.js";
import { openReplay } from "../replays.js";
import { rooms } from "../rooms.js";
import { DAILY_SLOT, SLOT, saves } from "../saves.js";
import { daily } from "../scoring.js";
import { words } from "../words/index.js";
import { Backdrop } from "./backdrop.js";

export function TitleScreen(): JSX.Element {
  const t = words();
  return (
    <main class="title">
      <Backdrop />
      <HomeNav keys={keys} home="../" help={help()} />
      <div class="title-body">
        <header>
          <div class="parade">
            {CREATURE_KINDS.map((kind) => (
              <Icon key={kind} name={`portrait-${kind}`} />
            ))}
          </div>
          <h1>{t.title}</h1>
          <p>{t.tagline}</p>
        </header>
        <div class="row">
          <rooms.ReturnButtons />
        </div>
        <div class="ways">
          <Solo />
          <Together />
        </div>
        <div class="row">
          {(progress.value.taught || progress.value.trapperTaught) && (
            <button type="button" class="button" onClick={() => startAfresh("lesson")}>
              <Icon name="icon-mushroom" /> {t.lessonAgain}
            </button>
          )}
          <OpenFileButton label={t.openReplay} onFiles={openReplay} />
        </div>
      </div>
    </main>
  );
}

function startAfresh(screen: "play" | "lesson"): void {
  saves.startNew(SLOT);
  app.go(screen);
}

function Solo(): JSX.Element {
  const t = words();
  const { seat, rival, taught, trapperTaught } = progress.value;
  const games = useGamesInProgress(saves);
  const unfinished = games?.get(SLOT)?.details;
  const today = games?.get(DAILY_SLOT)?.details;
  const play = useRef<HTMLButtonElement>(null);
  useEffect(() => play.current?.focus({ preventScroll: true }), [games === undefined]);
  return (
    <section class="panel">
      <h2>{t.onePlayer}</h2>
      <fieldset class="choice">
        <legend class="spoken">{t.yourSeat}</legend>
        {([SHEPHERD, TRAPPER] as const).map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={each === seat}
            onClick={() => changeProgress({ seat: each })}
          >
            <Icon name={each === SHEPHERD ? "icon-shepherd" : "icon-trapper"} /> {t.seats[each].name}
          </button>
        ))}
      </fieldset>
      <p class="note">{t.seats[seat].goal}</p>
      <fieldset class="choice rivals">
        <legend>{t.seats[seat].rival}</legend>
        {RIVALS.filter((each) => seat === SHEPHERD || each !== "none").map((each) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={each === rival}
            onClick={() => changeProgress({ rival: each })}
          >
            {t.rivals[each]}
          </button>
        ))}
      </fieldset>
      <FlockButton />
      <div class="row" style={{ visibility: games ? undefined : "hidden" }}>
        {unfinished && (
          <button ref={play} type="button" class="button primary" onClick={() => app.go("play")}>
            <Glyph name="play" /> {t.resumeAt(unfinished.floor)}
          </button>
        )}
        <button
          ref={unfinished ? undefined : play}
          type="button"
          class={unfinished ? "button" : "button primary"}
          onClick={() => startAfresh((seat === TRAPPER ? trapperTaught : taught) ? "play" : "lesson")}
        >
          {unfinished ? t.newGame : [<Glyph key="sign" name="play" />, app.words().start]}
        </button>
      </div>
      <Daily floor={today?.seed === seedOfToday() ? today.floor : undefined} />
    </section>
  );
}

/** `floor` is that of today's game, if one is under way. */
function Daily({ floor }: { floor: number | undefined }): JSX.Element {
  const t = words();
  function play(): void {
    if (floor === undefined) saves.startNew(DAILY_SLOT);
    app.go("daily");
  }
  const terms = `${t.flocks[flockOfToday()].name} · ${t.against[DAILY_RIVAL]}`;
  return <daily.Card onPlay={play} note={floor === undefined ? terms : t.resumeAt(floor)} />;
}

function Together(): JSX.Element {
  const t = words();
  return (
    <section class="panel">
      <h2>{t.twoPlayers}</h2>
      <p class="note">{t.twoPlayersAbout}</p>
      <rooms.Entry />
    </section>
  );
}
