import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useWords } from "../app/context.js";
import type { Rival } from "./rival.js";
import { beats, type Scorable, type ScoredGame, scoreOf } from "./scoring.js";

export interface RaceResultProps<State, Command, Setup, Event> extends ScoredGame<State, Command, Setup, Event> {
  /** Without one, nothing is shown. */
  readonly rival: Rival<Command, Setup> | undefined;
  readonly session: Scorable<Command, Setup>;
}

/** For an ending: the player's score beside the rival's, and who won. */
export function RaceResult<State, Command, Setup, Event>(
  props: RaceResultProps<State, Command, Setup, Event>,
): JSX.Element | null {
  const { scoring, rival, session } = props;
  const t = useWords();
  const own = useMemo(() => rival && scoreOf(props, session), [session, rival]);
  if (!rival) return null;
  const [won, lost] = [beats(scoring, own, rival.score), beats(scoring, rival.score, own)];
  const side = (name: string, score: number | undefined, isAhead: boolean): JSX.Element => (
    <p class={isAhead ? "ahead" : undefined}>
      {name} <b>{score === undefined ? t.noScore : scoring.format(score)}</b>
    </p>
  );
  return (
    <section class="race-result">
      <h3>{won ? t.raceWon : lost ? t.raceLost : t.raceTied}</h3>
      {side(t.yourScore, own, won)}
      {side(t.theirScore, rival.score, lost)}
    </section>
  );
}
