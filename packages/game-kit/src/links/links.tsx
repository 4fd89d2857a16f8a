import { changedNumbers, type Replay } from "@gridcade/render-loop";
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app/app.js";
import type { Download } from "../loading/download.js";
import { Loading, WhenLoaded } from "../loading/when-loaded.js";
import type { Replays } from "../replays/replays.js";
import { seatOf } from "../scores/scoring.js";
import { MenuButton, WaysOut } from "../session/game-menu.js";
import type { Saves } from "../session/saves.js";
import { useGamesInProgress } from "../session/use-games.js";
import { IconButton } from "../ui/glyph.js";
import { Invitation, LinkRefusal } from "./invitation.js";
import { LinkError, linkIn } from "./link-format.js";
import type { Sharing } from "./make-link.js";
import { type LinkReading, openLink, type Shared } from "./open-link.js";
import { ShareDialog } from "./share-dialog.js";

export interface LinksOptions<State, Command, Setup, Event> extends LinkReading<State, Command, Setup, Event> {
  /** The invitation offers the sender's replay in it. Leave it out if that would give away what is to be found. */
  readonly replays?: Pick<Replays<NoInfer<Command>, NoInfer<Setup>>, "watch">;
  /** With them, the invitation says Continue where the link's game is under way. */
  readonly saves?: Pick<Saves, "inProgress" | "onChange">;
  /** A shorter form of a setup, in JSON, for one that holds what every copy of the game has. */
  pack?(setup: NoInfer<Setup>): unknown;
  /** What the invitation and the game wait for. */
  readonly needs?: readonly Download[];
  /** A sentence for whoever has never seen the game: how it is won. */
  goal?(setup: NoInfer<Setup>): string | undefined;
  /** A setup's table of numbers, and the game's own. The invitation warns if they differ. */
  numbers?(setup: NoInfer<Setup>): readonly [unknown, unknown];
  /** A picture for the invitation. */
  preview?(shared: Shared<NoInfer<Command>, NoInfer<Setup>>): ComponentChildren;
}

interface ShareButtonProps<Command, Setup> {
  readonly title: string;
  /** A session; or any game, as `{ replay: () => replay }`. */
  readonly session: { replay(): Replay<Command, Setup>; readonly parts?: unknown };
  /** An icon alone, for a row of a list. */
  readonly small?: boolean;
}

/** Links that carry a level, a seed or a whole game in their fragment, which no server sees. */
export interface Links<Command, Setup> {
  /** The route is a link: show `Screen`. */
  readonly isOpen: boolean;
  /** Checks the link, and shows its invitation or why it is refused; then its children, which play it. */
  Screen(props: { children(shared: Shared<Command, Setup>): ComponentChildren }): JSX.Element;
  /** For a pause menu or an ending. */
  ShareButton(props: ShareButtonProps<Command, Setup>): JSX.Element;
}

/** @example const links = defineLinks(app, { game, replays, scoring: timeToWin(game) }); */
export function defineLinks<State, Command, Setup, Event>(
  app: Pick<App, "route" | "words">,
  options: LinksOptions<State, Command, Setup, Event>,
): Links<Command, Setup> {
  type Screen = Links<Command, Setup>["Screen"];
  const parts = computed(() => linkIn(app.route.value));

  const Opened: Screen = ({ children }) => {
    const t = app.words();
    const [opened, setOpened] = useState<Shared<Command, Setup> | LinkError>();
    const [fraction, onProgress] = useState<number>();
    const [accepted, setAccepted] = useState(false);
    const games = useGamesInProgress(accepted ? undefined : options.saves);
    useLayoutEffect(() => {
      const leaving = new AbortController();
      openLink(options, parts.peek() ?? [], { signal: leaving.signal, onProgress }).then(setOpened, (error) =>
        setOpened(error instanceof LinkError ? error : new LinkError("damaged", String(error))),
      );
      return () => leaving.abort();
    }, []);
    if (!opened)
      return (
        <Loading label={t.openingLink} fraction={fraction}>
          <WaysOut />
        </Loading>
      );
    if (opened instanceof LinkError) return <LinkRefusal error={opened} />;
    const [{ title, setup, rival }, { replays }] = [opened, options];
    const toBeat = rival?.score !== undefined && (
      <>
        {t.toBeat} <b>{options.scoring.format(rival.score)}</b>
      </>
    );
    return (
      <WhenLoaded needs={options.needs ?? []}>
        {accepted ? (
          children(opened)
        ) : (
          <Invitation
            title={title}
            challenge={toBeat || (rival ? t.rivalDidNotFinish : t.sentToYou)}
            preview={options.preview?.(opened)}
            goal={options.goal?.(setup)}
            changed={options.numbers ? changedNumbers(...options.numbers(setup)).length : 0}
            resumes={games?.continues(opened)}
            onPlay={() => setAccepted(true)}
            onWatch={rival && replays && (() => replays.watch(title, rival.replay))}
          />
        )}
      </WhenLoaded>
    );
  };

  return {
    get isOpen() {
      return parts.value !== undefined;
    },
    Screen: ({ children }) => <Opened key={app.route.value.join("/")}>{children}</Opened>,
    ShareButton({ title, session, small }) {
      const [sharing, setSharing] = useState<Sharing>();
      function open(): void {
        const { game, pack = (setup: Setup) => setup } = options;
        const replay = session.replay();
        // No commands lead to the start of a game that was edited.
        const isWhole = replay.ticks > 0 && !replay.start;
        const [setup, seat] = [pack(replay.setup), seatOf(session)];
        setSharing({ game, title, setup, seat, seed: replay.seed, replay: isWhole ? replay : undefined });
      }
      const Button = small ? IconButton : MenuButton;
      return (
        <>
          <Button glyph="share" label={app.words().share} onClick={open} />
          {sharing && <ShareDialog {...sharing} onClose={() => setSharing(undefined)} />}
        </>
      );
    },
  };
}
