import type { Outcome } from "@gridcade/render-loop";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../app/context.js";
import { GameMenu, MenuButton, WaysOut } from "../session/game-menu.js";
import { useSession } from "../session/use-session.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/glyph.js";
import { GameScreen } from "./game-screen.js";
import { type Shell, slotOf } from "./shell.js";

/** A game on this machine: of the level that the route names, if there are levels. */
export function PlayScreen<State, Action extends string, Setup, Event>(props: {
  shell: Shell<State, Action, Setup, Event>;
}): JSX.Element {
  const { shell } = props;
  const { game, saves, levels, picked } = shell;
  const { keys } = shell.controls;
  const app = useApp();
  const t = app.words();
  const index = levels.findIndex(({ id }) => id === app.route.value[1]);
  const [level, next] = index < 0 ? [] : levels.slice(index);
  useLayoutEffect(() => {
    picked.value = level?.id;
  }, [level]);
  const session = useSession({
    game,
    saves,
    ...slotOf(level),
    revision: shell.revision,
    view: shell.scene("play"),
    newGame: () => (levels.length > 0 ? level && { setup: level.setup } : { setup: shell.setup }),
    connect(played) {
      const parts = shell.connect(played);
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
          // An old game may have been continued after its level changed.
          const { tick, setupHash } = played.snapshot();
          if (outcome !== "won" || !level) return;
          shell.wins.add({ id: level.id, fingerprint: setupHash ?? "" }, tick);
          picked.value = (next ?? level).id;
        },
      };
    },
  });
  const winner = useMemo(() => session?.parts.winner(), [session?.outcome]);
  const watch = (): void => session && shell.replays.watch(shell.title(), session.replay());
  const goesOn = session?.outcome === "won" && next;
  return (
    <GameScreen
      shell={shell}
      played={session}
      hasEnded={session?.outcome !== undefined}
      buttons={session && <IconButton glyph="pause" label={t.pause} onClick={session.pause} />}
    >
      {session?.paused && !session.outcome && (
        <GameMenu
          session={session}
          title={t.paused}
          keys={keys}
          closeKeys={keys.bindings().pause}
          onWatch={watch}
          onClose={session.resume}
        />
      )}
      {session?.outcome && (
        <Dialog
          title={winner === undefined ? t[session.outcome] : t.wins(t.player(winner + 1))}
          gameKeys={keys}
          onClose={() => app.go()}
        >
          {goesOn && (
            <MenuButton glyph="forward" label={t.nextLevel} primary onClick={() => app.replace("play", goesOn.id)} />
          )}
          <MenuButton glyph="restart" label={t.playAgain} primary={!goesOn} onClick={session.restart} />
          <WaysOut onWatch={watch} />
        </Dialog>
      )}
    </GameScreen>
  );
}
