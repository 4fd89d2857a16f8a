import type { Game, View } from "@gridcade/render-loop";
import { signal } from "@preact/signals";
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../app/app.js";
import { devHooks } from "../session/dev-hooks.js";
import { MenuButton } from "../session/game-menu.js";
import { type InRoom, RoomContext } from "./context.js";
import { createHeldSeats, type HeldSeat } from "./held-seats.js";
import { JoinForm } from "./join-form.js";
import { Lobby } from "./lobby.js";
import { MatchNews } from "./match-news.js";
import { type MatchOptions, type MatchParts, type MatchSession, showMatch } from "./match-session.js";
import type { Netplay } from "./netplay.js";
import { RoomPanel } from "./room-panel.js";
import { type Destination, Visit } from "./visit.js";
import { WithCommand } from "./with-command.js";

const ROUTES = ["host", "join", "watch"];
/** How often a way back to a room is checked, while it is on offer. */
const RECHECK_MS = 5000;

export interface RoomsOptions<State, Command, Setup, Event, SeatView> {
  readonly game: Game<State, Command, Setup, Event, SeatView> & { readonly spectators?: boolean };
  /** `import * as netplay from "@gridcade/netplay"` */
  readonly netplay: Netplay<NoInfer<State>, NoInfer<Command>, NoInfer<Setup>, NoInfer<Event>, NoInfer<SeatView>>;
  /** The host's. By default, whatever serves the page. */
  readonly url?: string;
  /** Of a room that this page opens, unless the host has its own. */
  readonly setup?: NoInfer<Setup>;
  /** The app's replay viewer, which is closed when a match starts under it. */
  readonly replays?: { close(): void };
  /** "Player 1" and so on by default. */
  seatName?(seat: number): string;
  /** Another player has come, or come back: for a sound. */
  onArrival?(): void;
  /** What players are told to run where there is no host; `npm run host -- --lan` by default. */
  readonly hostCommand?: string;
  /** Offers the switch that adds delay and loss. By default, wherever `devTools()` is at work. */
  readonly development?: boolean;
}

export interface Rooms<Command, Setup, Event, SeatView> {
  /** The route is a room's: `#/host`, `#/join/<code>` or `#/watch/<code>`. Show `Screen` then. */
  readonly isOpen: boolean;
  /** A match is under way, and does not wait for whatever else the page might show. */
  readonly isInMatch: boolean;
  /** For a title: the ways to open a room and to join one; or, where there is no host, how to start one. */
  Entry(): JSX.Element | null;
  /** A button for each seat that this browser may return to. */
  ReturnButtons(): JSX.Element;
  /** The lobby, with the buttons of `lobby` in it; then the children, which are made anew for each match. */
  Screen(props: { children: ComponentChildren; lobby?: ComponentChildren }): JSX.Element;
  /** Within `Screen`: plays the match for as long as the component is shown. None until its first view has come. */
  useMatch<Own extends MatchParts<SeatView, Command, Event>, Made extends View<SeatView>>(
    options: MatchOptions<SeatView, Command, Setup, Own, Made>,
  ): MatchSession<SeatView, Command, Setup, Own, Made> | undefined;
  /** Gives up the seat, and goes to the first screen. */
  leave(): void;
}

/** Gives a game its rooms. @example const rooms = defineRooms(app, { game, netplay }); */
export function defineRooms<State, Command, Setup, Event, SeatView>(
  app: App,
  options: RoomsOptions<State, Command, Setup, Event, SeatView>,
): Rooms<Command, Setup, Event, SeatView> {
  type OwnVisit = Visit<Command, Setup, Event, SeatView>;
  const { game, netplay, hostCommand = "npm run host -- --lan", development = devHooks !== undefined } = options;
  const { seatName = (seat) => app.words().player(seat + 1) } = options;
  const address = (): { game: typeof game; url: string } => ({ game, url: options.url ?? location.href });
  const seats = createHeldSeats(app, ({ code, token }) => netplay.findSeat({ ...address(), code, token }));
  const visit = signal<OwnVisit | undefined>(undefined);
  const hasHost = signal<boolean | undefined>(undefined);

  function start(destination?: Destination): void {
    visit.peek()?.close();
    visit.value =
      destination &&
      new Visit(destination, seats, (request) => netplay.joinMatch({ ...address(), setup: options.setup, ...request }));
  }

  function join(code: string): void {
    start({ code });
    app.go("join", code);
  }

  function leave(): void {
    visit.peek()?.leave();
    app.replace();
  }

  function ReturnButtons({ code }: { code?: string }): JSX.Element {
    const [standing, setStanding] = useState<readonly HeldSeat[]>([]);
    useEffect(() => {
      const check = (): void => void seats.standing(code).then(setStanding);
      const timer = setInterval(check, RECHECK_MS);
      check();
      return () => clearInterval(timer);
    }, [code]);
    const returnTo = (held: HeldSeat): void => {
      seats.setTokenOfTab(held.code, held.token);
      join(held.code);
    };
    return (
      <>
        {standing
          .filter((held) => held.code === standing[0]?.code)
          .map((held) => (
            <button key={held.token} type="button" class="button primary" onClick={() => returnTo(held)}>
              {app.words().returnTo(held.code, seatName(held.seat))}
            </button>
          ))}
      </>
    );
  }

  const noHost = (): JSX.Element => <WithCommand say={app.words().noHost} command={hostCommand} />;

  function Entry(): JSX.Element | null {
    const t = app.words();
    useEffect(() => void netplay.findHost(address()).then((found) => (hasHost.value = found)), []);
    if (hasHost.value === undefined) return null;
    if (!hasHost.value) return <p class="room-note">{noHost()}</p>;
    return (
      <>
        <MenuButton glyph="plus" label={t.openRoom} onClick={() => app.go("host")} />
        <JoinForm readCode={netplay.readRoomCode} onJoin={join} />
      </>
    );
  }

  function Failure({ of, reason }: { of: OwnVisit; reason: string }): JSX.Element {
    const t = app.words();
    const { code, destination } = of;
    const hadSeat = of.match.value !== undefined;
    const isPassing = reason === "no-server" || reason === "busy";
    const isHostless = !hadSeat && (reason === "no-server" || reason === "no-game");
    const said = hadSeat && reason === "no-room" ? "closed" : reason;
    const mayWatch = code && !destination.watch && (game.spectators || !game.viewFor);
    return (
      <RoomPanel onLeave={() => app.replace()}>
        <h1>{t.playOnline}</h1>
        <p role="alert">{isHostless ? noHost() : (t.roomFailures[said] ?? t.roomFailures.failed)}</p>
        {(reason === "full" || reason === "replaced") && <ReturnButtons code={code} />}
        {reason === "full" && mayWatch && (
          <MenuButton glyph="play" label={t.watchMatch} onClick={() => app.replace("watch", code)} />
        )}
        {said === "no-room" && <JoinForm key={code} typed={code} readCode={netplay.readRoomCode} onJoin={join} />}
        {reason === "version" && (
          <MenuButton glyph="restart" label={t.reloadPage} primary onClick={() => location.reload()} />
        )}
        {isPassing && (
          <MenuButton glyph="restart" label={t.reload} primary onClick={() => start({ ...destination, code })} />
        )}
      </RoomPanel>
    );
  }

  function Screen({ children, lobby }: { children: ComponentChildren; lobby?: ComponentChildren }): JSX.Element {
    const [screen, typed = "?"] = app.route.value;
    const current = visit.value;
    const [match, room] = [current?.match.value, current?.room.value];
    useLayoutEffect(() => {
      // What is no code is tried as it stands, and so gets the same answer as a room that is gone.
      const [code, watch, now] = [netplay.readRoomCode(typed) ?? typed, screen === "watch", visit.peek()];
      if (screen === "host") start({});
      else if (now?.code !== code || (now.destination.watch ?? false) !== watch) start({ code, watch });
    }, [screen, typed]);
    useLayoutEffect(() => () => start(), []);
    // So that a reload comes back to this room, and does not open another.
    useLayoutEffect(() => void (match && screen === "host" && app.replace("join", match.code)), [match]);
    // The host does not wait: a match that starts while a replay is watched would be lost unseen.
    const isUnseen = current?.isInMatch && app.replaying.value;
    useLayoutEffect(() => void (isUnseen && options.replays?.close()), [isUnseen]);

    if (!current || current.failure || !match || !room) {
      return (
        <main class="room-cover room-screen">
          {current?.failure ? (
            <Failure of={current} reason={current.failure} />
          ) : (
            <RoomPanel onLeave={leave}>
              <p role="status">{app.words().connecting}</p>
            </RoomPanel>
          )}
        </main>
      );
    }
    const isOnline = current.status.value === "online";
    const inRoom: InRoom = { room, match, isOnline, predicts: !game.viewFor, development, seatName, leave };
    return (
      <RoomContext.Provider value={inRoom}>
        {room.phase === "lobby" ? (
          <main class="room-cover room-screen">
            <RoomPanel onLeave={leave}>
              <Lobby hostCommand={hostCommand}>{lobby}</Lobby>
            </RoomPanel>
          </main>
        ) : (
          <Fragment key={`${room.code} ${room.match}`}>{children}</Fragment>
        )}
        <MatchNews onArrival={options.onArrival} />
      </RoomContext.Provider>
    );
  }

  return {
    get isOpen() {
      return ROUTES.includes(app.route.value[0] ?? "");
    },
    get isInMatch() {
      return visit.value?.isInMatch ?? false;
    },
    Entry,
    ReturnButtons: () => <ReturnButtons />,
    Screen,
    useMatch<Own extends MatchParts<SeatView, Command, Event>, Made extends View<SeatView>>(
      matchOptions: MatchOptions<SeatView, Command, Setup, Own, Made>,
    ) {
      const [session, setSession] = useState<MatchSession<SeatView, Command, Setup, Own, Made>>();
      useLayoutEffect(() => {
        const current = visit.peek();
        if (!current?.match.peek()) throw new TypeError("useMatch needs a match: call it within the rooms' Screen");
        return showMatch(app, current, matchOptions, setSession);
      }, []);
      return session;
    },
    leave,
  };
}
