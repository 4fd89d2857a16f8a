import {
  type ActionCommand,
  type Art,
  type Bindings,
  createSound,
  type Draw,
  defineGame,
  type Game,
  type Input,
  type Sound,
} from "@gridcade/render-loop";
import type { ComponentChildren, JSX } from "preact";
import { type App, type AppOptions, createApp } from "../app/app.js";
import { startApp } from "../app/start-app.js";
import { defineReplays } from "../replays/replays.js";
import type { Netplay } from "../rooms/netplay.js";
import { defineRooms, type RoomsOptions } from "../rooms/rooms.js";
import { GameMenu, MenuButton, WaysOut } from "../session/game-menu.js";
import type { Picture } from "../session/picture.js";
import { createSaves } from "../session/saves.js";
import type { Session } from "../session/session.js";
import { useGamesInProgress } from "../session/use-games.js";
import { useDemo, useSession } from "../session/use-session.js";
import { defineKeys } from "../settings/keys.js";
import { followVolume } from "../settings/volume.js";
import { Dialog } from "../ui/dialog.js";
import { FileDrop } from "../ui/files.js";
import { keepKeysOnGame } from "../ui/focus.js";
import { IconButton } from "../ui/glyph.js";
import { HomeNav } from "../ui/home-nav.js";
import { ProblemsDialog } from "../ui/problems-dialog.js";
import { ViewCanvas } from "../ui/view-canvas.js";
import { loadImage } from "./assets.js";
import { MatchScreen } from "./match-screen.js";
import { createStage, type StageOptions } from "./stage.js";

export interface GameOptions<State, Action extends string, Setup, Event, Tag extends string>
  extends Omit<AppOptions<Tag>, "name">,
    Omit<StageOptions, "art">,
    Pick<RoomsOptions<State, never, Setup, Event, State>, "hostCommand" | "development">,
    Art {
  readonly game: Game<State, ActionCommand<Action>, Setup, Event>;
  /** By default, the game's name. Give a function for one that follows the language. */
  readonly title?: string | ((app: App<Tag>) => string);
  readonly setup?: NoInfer<Setup>;
  readonly draw: Draw<NoInfer<State>>;
  /** As for `createInput`. The player can bind them again. `pause` is the kit's: Esc, P and Start, unless it is given. */
  readonly actions: Bindings<NoInfer<Action>> & Partial<Bindings<"pause">>;
  /** What the title and Settings call each action; by default, its name. */
  labels?(app: App<Tag>): Partial<Record<NoInfer<Action> | "pause", string>>;
  /** Each effect's URL. An event plays the one that its `type` names. */
  readonly sounds?: Readonly<Record<string, string>>;
  /** Called in replays too. */
  onEvent?(event: NoInfer<Event>, state: NoInfer<State>, sound: Sound): void;
  /** Text or Preact, over the picture and in the replay viewer. It follows the state. */
  hud?(state: NoInfer<State>, app: App<Tag>): ComponentChildren;
  /** `import * as netplay from "@gridcade/netplay"`. The title then offers rooms, for a game with no `viewFor`. */
  readonly netplay?: NoInfer<Netplay<State, ActionCommand<Action>, Setup, Event, State>>;
}

const SLOT = "game";

/** As a `ref` that stays the same, it is not called again on each render. */
const focus = (element: HTMLElement | null): void => element?.focus();

/**
 * A whole app from rules, a drawing and controls: a title, a pause menu, saves, settings, an ending and the replay
 * viewer. For screens of your own, put together the parts that this does.
 *
 * @example startGame({ game, title: "Bumble", draw, actions: { left: ["ArrowLeft"], right: ["ArrowRight"] } });
 */
export async function startGame<State, Action extends string, Setup, Event, const Tag extends string = "en">(
  options: GameOptions<State, Action, Setup, Event, Tag>,
): Promise<App<Tag>> {
  const { draw, size, hud, labels, sprites = {}, atlases = [] } = options;
  const game = defineGame(options.game);
  const { netplay, setup, hostCommand, development } = options;
  if (netplay && game.viewFor)
    throw new TypeError("startGame draws the state, so a game with viewFor needs screens of its own: see defineRooms");
  const app = createApp({ ...options, name: game.name });
  const title = (): string => (typeof options.title === "function" ? options.title(app) : (options.title ?? game.name));
  const actions = Object.keys(options.actions).filter((action) => action !== "pause") as Action[];
  const defaults = { pause: ["Escape", "p", "PadStart"], ...options.actions } as Bindings<Action | "pause">;
  const keys = defineKeys(app, { defaults, labels: labels && (() => labels(app)) });
  const saves = createSaves(app.database, game);
  const sound = createSound({ effects: options.sounds ?? {} });
  followVolume(app.settings, sound);
  const stage = createStage({ ...options, art: () => ({ sprites, atlases }) });

  function onEvent(event: Event, state: State): void {
    if (Object.hasOwn(options.sounds ?? {}, Object(event).type ?? event)) sound.play(event as string);
    options.onEvent?.(event, state, sound);
  }

  const replays = defineReplays(app, {
    game,
    view: stage.scene<State>("replay"),
    picture: () => ({ draw, onEvent }),
    summary: (state) => hud?.(state, app),
  });

  const rooms =
    netplay &&
    defineRooms(app, {
      game: game as Game<State, ActionCommand<Action>, Setup, Event, State>,
      netplay,
      setup,
      replays,
      hostCommand,
      development,
    });

  function connect(
    played: Pick<Session<State, never, Setup>, "view" | "paused" | "pause" | "resume">,
  ): Picture<State, Event> & { readonly input: readonly Input<ActionCommand<Action>>[] } {
    const input = keys.createInput({ actions, view: played.view });
    const menu = keys.createInput({
      actions: ["pause"],
      onPress: () => (played.paused ? played.resume() : played.pause()),
    });
    function dispose(): void {
      input.dispose();
      menu.dispose();
    }
    return { draw, onEvent, input: [input], dispose };
  }

  function TitleScreen(): JSX.Element {
    const t = app.words();
    const saved = useGamesInProgress(saves)?.continues({ slot: SLOT });
    const demo = useDemo(() => ({
      game,
      view: stage.scene<State>("title"),
      start: { setup: options.setup },
      connect: () => ({ draw }),
    }));
    const restart = (): void => {
      saves.startNew(SLOT);
      app.go("play");
    };
    return (
      <main class="start-screen">
        <HomeNav keys={keys} />
        <h1>{title()}</h1>
        <div class="start-picture" style={{ aspectRatio: size && `${size.width} / ${size.height}` }}>
          <ViewCanvas view={demo?.view} />
        </div>
        {saved !== undefined && (
          <button ref={focus} type="button" class="button primary" onClick={() => app.go("play")}>
            {saved ? t.resume : t.start}
          </button>
        )}
        {saved && <MenuButton glyph="restart" label={t.restart} onClick={restart} />}
        {rooms && (
          <div class="start-rooms">
            <rooms.ReturnButtons />
            <rooms.Entry />
          </div>
        )}
        <ul>
          {Object.entries(keys.labels()).map(([action, label]) => (
            <li key={action}>
              <kbd>{keys.label(action as Action)}</kbd> {label as string}
            </li>
          ))}
        </ul>
      </main>
    );
  }

  function PlayScreen(): JSX.Element {
    const t = app.words();
    const session = useSession({
      game,
      saves,
      slot: SLOT,
      view: stage.scene<State>("play"),
      newGame: () => ({ setup: options.setup }),
      connect,
    });
    const watch = (): void => session && replays.watch(title(), session.replay());
    return (
      <main class="game-screen" onMouseDown={keepKeysOnGame}>
        <ViewCanvas view={session?.view} label={title()} />
        {session && (
          <header>
            <div class="game-status">{hud?.(session.state, app)}</div>
            <IconButton glyph="pause" label={t.pause} onClick={session.pause} />
          </header>
        )}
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
          <Dialog title={t[session.outcome]} onClose={() => app.go()}>
            <MenuButton glyph="restart" label={t.playAgain} primary onClick={session.restart} />
            <WaysOut onWatch={watch} />
          </Dialog>
        )}
      </main>
    );
  }

  function Screen(): JSX.Element {
    if (!rooms?.isOpen) return app.route.value[0] === "play" ? <PlayScreen /> : <TitleScreen />;
    return (
      <rooms.Screen>
        <MatchScreen
          {...{ game, rooms, replays, keys, connect }}
          title={title()}
          view={stage.scene<State>("play")}
          hud={(state) => hud?.(state, app)}
        />
      </rooms.Screen>
    );
  }

  function Screens(): JSX.Element {
    const t = app.words();
    const open = ([file]: File[]): void =>
      void (rooms?.isInMatch ? app.notify(t.notDuringMatch) : file && replays.open(file));
    return (
      <>
        <replays.Over>
          <Screen />
        </replays.Over>
        <FileDrop label={rooms?.isInMatch ? t.notDuringMatch : t.dropReplay} onFiles={open} />
        <ProblemsDialog />
      </>
    );
  }

  const urls = [...Object.values(sprites), ...atlases.flatMap(({ image }) => (typeof image === "string" ? image : []))];
  await startApp(app, { title, load: () => Promise.all(urls.map(loadImage)).then(() => <Screens />) });
  return app;
}
