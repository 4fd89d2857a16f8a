import { dungeon, type State } from "@gridcade/game-dungeon/rules";
import { CountIn, dayOf, MenuButton, RaceResult, useSession } from "@gridcade/game-kit";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { app, stage } from "../app.js";
import { links } from "../links.js";
import { replays } from "../replays.js";
import { saves } from "../saves.js";
import { daily, scoring } from "../scoring.js";
import { words } from "../words/index.js";
import { Ending } from "./ending.js";
import { FlockButton } from "./flock-choice.js";
import { Race } from "./hud/race.js";
import { PlayScreen } from "./play-screen.js";
import type { SoloGame } from "./solo-games.js";
import { connectSolo, type SoloParts } from "./solo-parts.js";

export function SoloScreen({ game }: { game: SoloGame }): JSX.Element | null {
  const t = words();
  const { kind, race } = game;
  let parts: SoloParts | undefined;
  const session = useSession({
    game: dungeon,
    saves,
    slot: game.slot,
    view: stage.scene<State>("play"),
    keepsEnding: true,
    countIn: ({ choice }) => !choice,
    continues: ({ details }) => game.seed === undefined || details.seed === game.seed,
    newGame: game.start,
    detailsOf: ({ floor }, details) => ({ ...details, floor: floor.number, coaching: parts?.board.lesson.isOn.peek() }),
    connect(played): SoloParts {
      parts = { ...connectSolo(played), onEnd: () => void (kind === "daily" && daily.record(played)) };
      return parts;
    },
  });
  const board = session?.parts.board;
  const view = board?.view.value;
  const teaches = view?.outcome === "playing" && board?.lesson.step.value !== undefined;

  // The address follows the game: after an Undo, a reload must not ask for the link's game again.
  useLayoutEffect(() => {
    if (session && kind === "own")
      app.replace(teaches ? "lesson" : "play", ...(session.details.seed === game.seed ? [game.seed] : []));
  }, [session, teaches]);

  if (!session || !board || !view) return null;
  const describe = ({ details }: (typeof session.earlier)[number]): string =>
    `${t.seats[details.seat].name} · ${t.floorOf(details.floor, view.floors)}`;
  const { seat, rival, seed } = session.details;
  const title = [kind === "daily" && dayOf(seed), t.seats[seat].name, t.against[rival]].filter(Boolean).join(" · ");
  const share = <links.ShareButton title={title} session={session} />;
  return (
    <PlayScreen
      key={session.id}
      board={board}
      menu={{ session, describe, title: t.paused, leaveLabel: t.saveAndLeave, children: share }}
      over={<CountIn session={session} />}
      status={race && <Race replay={race.replay} tick={view.tick} />}
    >
      {view.outcome !== "playing" && (
        <Ending board={board} replay={session.replay}>
          <RaceResult game={dungeon} scoring={scoring} rival={race} session={session} />
          {kind === "daily" && <daily.Result session={session} />}
          {kind === "own" && <FlockButton />}
          {race && (
            <MenuButton glyph="play" label={t.race.watch} onClick={() => replays.watch(t.race.friend, race.replay)} />
          )}
          <div class="row again">
            <MenuButton glyph="restart" label={app.words().playAgain} primary onClick={session.restart} />
            {share}
          </div>
        </Ending>
      )}
    </PlayScreen>
  );
}
