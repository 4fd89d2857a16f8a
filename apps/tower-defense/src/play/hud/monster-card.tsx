import { IconButton } from "@gridcade/game-kit";
import type { State } from "@gridcade/game-tower-defense/rules";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { assets } from "../../app.js";
import { meet, met } from "../../met-monsters.js";
import { words } from "../../words/index.js";
import type { Play } from "../controls.js";
import { rosterOf, type Squad, subjectOf } from "../roster.js";
import { factsOf, nameOf, Portrait } from "./squad.js";

const READING_MS = 9000;

/** In the wave that is on, or else in the next, while there is still time to build for it. */
function firstNewcomer({ world, waves, monsters }: State): Squad | undefined {
  const from = waves.started - (waves.phase === "spawning" || monsters.length > 0 ? 1 : 0);
  return world.script.waves
    .slice(from, waves.started + (waves.phase === "spawning" ? 0 : 1))
    .flatMap(rosterOf)
    .find((squad) => !met.value.has(subjectOf(squad)));
}

/** What a monster is, and what beats it: once by itself, and again when it is asked for. It holds nothing up. */
export function MonsterCard({ session, lesson, inspected }: Play): JSX.Element {
  const t = words();
  const { state, paused } = session;
  // A beginner has enough to read until the first tower stands.
  const newcomer = lesson?.waiting || session.outcome ? undefined : firstNewcomer(state);
  const squad = inspected.value ?? newcomer;
  const subject = squad && subjectOf(squad);
  const isNew = subject !== undefined && !met.value.has(subject);
  function close(): void {
    if (isNew) meet(subject);
    inspected.value = undefined;
  }
  useEffect(() => void (isNew && assets.sound.play("select")), [subject]);
  useEffect(() => {
    const timer = subject && !paused ? setTimeout(close, READING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [subject, paused]);
  return (
    <div class="monster-cards" aria-live="polite">
      {squad && subject && (
        <section key={subject} class="monster-card">
          <Portrait squad={squad} numbers={state.world.numbers} />
          <div>
            <p>
              {isNew && <mark>{t.newMonster}</mark>} <b>{nameOf(squad)}</b>{" "}
              <small>{factsOf(squad, state.world.numbers)}</small>
            </p>
            <p>{t.bestiary[subject]}</p>
          </div>
          <IconButton glyph="close" class="quiet" label={t.gotIt} onClick={close} />
        </section>
      )}
    </div>
  );
}
