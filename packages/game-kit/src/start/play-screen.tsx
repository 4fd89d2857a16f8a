import type { Outcome } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../app/context.js";
import { RaceResult } from "../scores/race-result.js";
import { createGhost } from "../scores/rival.js";
import { scoreOf } from "../scores/scoring.js";
import { CountIn } from "../session/count-in.js";
import { GameMenu, MenuButton, WaysOut } from "../session/game-menu.js";
import { useSession } from "../session/use-session.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/glyph.js";
import { GameScreen } from "./game-screen.js";
import { levelWith } from "./levels.js";
import { DAILY, type Outing } from "./outings.js";
import type { Shell } from "./shell.js";

/** A game on this machine. */
export function PlayScreen<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
  outing: Outing<Action, Setup>;
}): JSX.Element {
  const { shell, outing } = props;
  const { game, saves, levels, picked, links, daily, scoring } = shell;
  const { level, rival, isListed, slot, fingerprint, newGame, continues } = outing;
  const { keys } = shell.controls;
  const app = useApp();
  const t = app.words();
  const next = level && isListed ? levels[levels.indexOf(level) + 1] : undefined;
  const ghost = useMemo(() => rival && createGhost(game, rival.replay), [rival]);
  useLayoutEffect(() => {
    picked.value = level?.id;
  }, [level]);
  const session = useSession({
    game,
    saves,
    ...{ slot, fingerprint, newGame, continues },
    countIn: shell.countIn,
    revision: shell.revision,
    view: shell.scene("play"),
    connect(played) {
      const parts = shell.connect(played, ghost && ((fraction) => ghost.frame(played.tick, fraction)));
      const outcomeOf = (seat: number): Outcome | undefined => shell.game.outcome?.(played.state, seat);
      return {
        ...parts,
        /** The game is over when one of those who play here has won, or all have lost. */
        get seat() {
          const { seats } = parts;
          if (seats.length === 1) return 0;
          return seats.find((seat) => outcomeOf(seat) === "won") ?? seats.find((seat) => !outcomeOf(seat)) ?? 0;
        },
        /** The one who beat the others. */
        winner(): number | undefined {
          const winners = parts.seats.filter((seat) => outcomeOf(seat) === "won");
          return parts.seats.length > 1 && winners.length === 1 ? winners[0] : undefined;
        },
        onEnd(outcome: Outcome) {
          if (slot === DAILY) daily?.record(played);
          // An old game may have been continued after its level changed.
          const { tick, setupHash } = played.snapshot();
          if (outcome !== "won" || !level || !isListed) return;
          shell.wins.add({ id: level.id, fingerprint: setupHash ?? "" }, tick);
          picked.value = (next ?? level).id;
        },
      };
    },
  });
  const winner = useMemo(() => session?.parts.winner(), [session?.outcome]);
  const watch = (): void => session && shell.replays.watch(shell.title(), session.replay());
  // The day's slot may hold a game of another day, and so of another level.
  const shown = useMemo(() => (!isListed && session && levelWith(levels, session.setup)) || level, [session, level]);
  const title = shown ? (shown.title ?? t.levelNumber(levels.indexOf(shown) + 1)) : shell.title();
  const score = useMemo(
    () => (session?.outcome && !rival ? scoreOf({ game, scoring }, session) : undefined),
    [session, session?.outcome, rival],
  );
  const share = session && <links.ShareButton title={title} session={session} />;
  const goesOn = session?.outcome === "won" && next;
  return (
    <GameScreen
      shell={shell}
      played={session}
      rival={session && ghost?.at(session.tick)}
      hasEnded={session?.outcome !== undefined}
      buttons={session && <IconButton glyph="pause" label={t.pause} onClick={session.pause} />}
    >
      <CountIn session={session} />
      {session?.paused && !session.outcome && (
        <GameMenu
          session={session}
          title={t.paused}
          keys={keys}
          help={shell.help()}
          closeKeys={keys.bindings().pause}
          onWatch={watch}
          onClose={session.resume}
        >
          {share}
        </GameMenu>
      )}
      {session?.outcome && (
        <Dialog
          title={winner === undefined ? t[session.outcome] : t.wins(t.player(winner + 1))}
          gameKeys={keys}
          onClose={() => app.go()}
        >
          {score !== undefined && <b class="standing">{scoring.format(score)}</b>}
          {daily && slot === DAILY && <daily.Result session={session} />}
          <RaceResult game={game} scoring={scoring} rival={rival} session={session} />
          {goesOn && (
            <MenuButton glyph="forward" label={t.nextLevel} primary onClick={() => app.replace("play", goesOn.id)} />
          )}
          <MenuButton glyph="restart" label={t.playAgain} primary={!goesOn} onClick={session.restart} />
          {share}
          <WaysOut onWatch={watch} />
        </Dialog>
      )}
    </GameScreen>
  );
}
