import type { Replay, Seed } from "@gridcade/render-loop";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { App } from "../app/app.js";
import { useApp } from "../app/context.js";
import { Dialog } from "../ui/dialog.js";
import { Glyph, IconButton } from "../ui/glyph.js";
import { type Bests, defineBests } from "./bests.js";
import { dayOf, msUntilTomorrow, streakOf, today } from "./days.js";
import { beats, type Scorable, type ScoredGame, scoreOf } from "./scoring.js";

type Played<Command, Setup> = Scorable<Command, Setup> & { readonly seed: Seed; replay(): Replay<Command, Setup> };

/** One game for everyone each day, whose seed is `seedOfToday()`, and the player's best of each day. */
export interface Daily<Command, Setup> {
  /** By the day, as in `2027-01-31`. */
  readonly all: Bests<Command, Setup>["all"];
  /** Call it as a game ends. One whose seed is of no day is passed over. */
  record(session: Played<Command, Setup>): Promise<void>;
  /** For a title: the button, today's best, the streak, and the list of past days. `note` says what today's game is. */
  Card(props: { onPlay(): void; label?: string; note?: ComponentChildren }): JSX.Element;
  /** For an ending: how it stands among the games of its day. Nothing for any other game. */
  Result(props: { session: Played<Command, Setup> }): JSX.Element | null;
}

/** It changes at midnight, on a page that is left open too. */
function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setTimeout(look, msUntilTomorrow() + 50);
    // A timer stands still while the machine sleeps.
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [day]);
  return day;
}

function DateOf({ day }: { day: string }): JSX.Element {
  const language = useApp().languages.current.value;
  return (
    <time dateTime={day}>{new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" })}</time>
  );
}

/** @example const daily = defineDaily(app, { game, scoring: timeToWin(game) }); */
export function defineDaily<State, Command, Setup, Event>(
  app: Pick<App, "database" | "name" | "words">,
  scored: ScoredGame<State, Command, Setup, Event>,
): Daily<Command, Setup> {
  const { scoring } = scored;
  const { all, offer } = defineBests(app, {
    get game() {
      return scored.game;
    },
    scoring,
    kind: "daily",
    ghosts: false,
  });

  function PastDays({ onClose }: { onClose(): void }): JSX.Element {
    const t = app.words();
    const days = [...all.value].sort(([a], [b]) => b.localeCompare(a));
    const top = days.reduce<number | undefined>(
      (best, [, { score }]) => (beats(scoring, score, best) ? score : best),
      undefined,
    );
    return (
      <Dialog title={t.pastDays} onClose={onClose}>
        <ol class="daily-days">
          {days.map(([day, { score }]) => (
            <li key={day}>
              <DateOf day={day} /> {score === top && days.length > 1 && <small>{t.yourBest}</small>}
              <b>{scoring.format(score)}</b>
            </li>
          ))}
        </ol>
      </Dialog>
    );
  }

  return {
    all,
    async record(session) {
      const day = dayOf(session.seed);
      if (day) await offer(day, session);
    },
    Card({ onPlay, label, note }) {
      const t = app.words();
      const day = useToday();
      const [listed, setListed] = useState(false);
      const best = all.value.get(day);
      const streak = streakOf(all.value, day);
      const facts = [best && t.bestToday(scoring.format(best.score)), streak > 1 && t.streak(streak)].filter(Boolean);
      return (
        <div class="daily-card">
          <button type="button" class="button" onClick={onPlay}>
            <Glyph name="calendar" />
            <span>
              {label ?? t.daily}
              {note && <small>{note}</small>}
              {facts.length > 0 && <small>{facts.join(" · ")}</small>}
            </span>
          </button>
          {all.value.size > 0 && <IconButton glyph="list" label={t.pastDays} onClick={() => setListed(true)} />}
          {listed && <PastDays onClose={() => setListed(false)} />}
        </div>
      );
    },
    Result({ session }) {
      const t = app.words();
      const day = dayOf(session.seed);
      const score = useMemo(() => day && scoreOf(scored, session), [session]);
      const best = day && all.value.get(day);
      if (!day || !best) return null;
      const streak = streakOf(all.value, today());
      return (
        <p class="standing">
          <Glyph name="calendar" /> {score === best.score ? t.dayBest : t.bestOfDay(scoring.format(best.score))}
          {streak > 1 && ` · ${t.streak(streak)}`}
        </p>
      );
    },
  };
}
