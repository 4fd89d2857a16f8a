import { type ActionCommand, type Art, type Bindings, createSound, defineGame, type Game } from "@gridcade/render-loop";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type App, createApp } from "../app/app.js";
import { startApp } from "../app/start-app.js";
import type { Point } from "../camera/moves.js";
import { defineLinks } from "../links/links.js";
import { defineReplays } from "../replays/replays.js";
import { defineRooms } from "../rooms/rooms.js";
import { defineDaily } from "../scores/daily.js";
import { timeToWin } from "../scores/scoring.js";
import { devHooks } from "../session/dev-hooks.js";
import type { Picture } from "../session/picture.js";
import { createSaves } from "../session/saves.js";
import { isPointer } from "../settings/keys.js";
import { followVolume } from "../settings/volume.js";
import { type BoardPointer, listenToBoard } from "../start/board-pointer.js";
import { createBursts } from "../start/bursts.js";
import { defineControls, type Players } from "../start/controls.js";
import { createFramer, type Framer } from "../start/framing.js";
import { createLevelArt } from "../start/level-art.js";
import { levelWith, listLevels, stemOf } from "../start/levels.js";
import type { GameOptions } from "../start/options.js";
import { Screens } from "../start/screens.js";
import { offeredLevel, type Shell } from "../start/shell.js";
import { createWins } from "../start/wins.js";
import { loadImage } from "./assets.js";
import { createStage } from "./stage.js";

/**
 * A whole app from rules, a drawing and controls: a title, levels, a pause menu, saves, settings, touch buttons, an
 * ending, the replay viewer, links and a game of the day. For screens of your own, put together the parts that this does.
 *
 * @example startGame({ game, title: "Bumble", draw, actions: { left: ["ArrowLeft"], right: ["ArrowRight"] } });
 */
export function startGame<State, Action extends string, Setup, Event, const Tag extends string = "en">(
  options: GameOptions<State, Action, Setup, Event, Tag>,
): Promise<App<Tag>> {
  return devHooks ? devHooks.start(options, launch) : launch(signal(options));
}

/** In development `latest` follows the edits: of the rules, the levels and the pictures. Its functions do so themselves. */
async function launch<State, Action extends string, Setup, Event, Tag extends string>(
  latest: ReadonlySignal<GameOptions<State, Action, Setup, Event, Tag>>,
): Promise<App<Tag>> {
  const options = latest.peek();
  const { size, camera, labels, hostCommand, development } = options;
  const definition = computed(() => latest.value.game);
  const rules = computed(() => defineGame(definition.value));
  const game = rules.value;
  const netplay = game.seats > 1 ? options.netplay : undefined;
  if (netplay && game.viewFor)
    throw new TypeError("startGame draws the state, so a game with viewFor needs screens of its own: see defineRooms");
  if (options.levels && options.setup !== undefined) throw new TypeError("startGame takes levels or a setup, not both");
  const levels = computed(() => (latest.value.levels ? listLevels(latest.value.levels) : []));
  const app = createApp({ ...options, name: game.name });
  const seats = [options.actions].flat() as Bindings<string>[];
  const controls = defineControls<Action>(app, seats, game.seats, labels && (() => labels(app)));
  const effects = Object.fromEntries(
    Object.entries(options.sounds ?? {}).map(([name, url]) => [/^\.*\//.test(name) ? stemOf(name) : name, url]),
  );
  const sound = createSound({ effects });
  followVolume(app.settings, sound);
  const style = getComputedStyle(document.documentElement);
  const font = style.getPropertyValue("--font") || "system-ui, sans-serif";
  // What a camera shows beyond the world is then of a piece with the page.
  const page = style.getPropertyValue("--page") || undefined;
  const stage = createStage({
    ...options,
    font,
    ...(camera && { size: undefined, background: options.background ?? page }),
    art,
  });
  const hud: Shell<State, Action, Setup, Event>["hud"] = (state, seat = 0) => options.hud?.(state, app, seat);

  /** Levels in two folders may each have a `tiles.png`. The last atlas wins a name, so the level on show comes last. */
  function art(): Required<Art> {
    const shown = offeredLevel(shell)?.atlases ?? [];
    // The levels of one file share their list.
    const others = new Set(levels.value.map((level) => level.atlases).filter((list) => list !== shown));
    const { sprites = {}, atlases = [], atlasDefaults } = latest.value;
    const own = atlasDefaults ? atlases.map((atlas) => ({ ...atlasDefaults, ...atlas })) : atlases;
    return { sprites, atlases: [...others, shown, own].flat() };
  }

  function picture(
    seats = (): readonly number[] => [0],
    hover?: () => Point | undefined,
    framing = camera,
    ghost?: Parameters<typeof shell.connect>[1],
  ): Picture<State, Event> & { readonly framer?: Framer<State> } {
    const framer = framing && createFramer(framing, size);
    const bursts = createBursts(() => latest.peek().particles);
    return {
      framer,
      draw(surface, state, fraction) {
        framer?.frame(surface, state, fraction, seats());
        options.draw(surface, state, fraction, seats()[0] ?? 0, hover?.());
        // The drawing may have left the world, for a HUD of its own.
        if (framer) surface.camera(framer.current);
        const rival = ghost?.(fraction);
        if (rival) options.drawGhost?.(surface, rival.state, rival.fraction);
        bursts.draw(surface);
      },
      onEvent(event, state) {
        if (Object.hasOwn(effects, Object(event).type ?? event)) sound.play(event as string);
        bursts.onEvent(event);
        options.onEvent?.(event, state, sound);
      },
    };
  }

  const replayArt = createLevelArt(() => levels.value);
  const matchArt = createLevelArt(() => levels.value);
  const replayed = computed(() => replayArt.watch(rules.value));
  const replays = defineReplays(app, {
    get game() {
      return replayed.value;
    },
    view: replayArt.views(stage.scene<State>("replay")),
    picture: () => picture(),
    summary: (state) => hud(state),
  });
  // What is being watched was played under the old rules.
  rules.subscribe(replays.close);
  const rooms = computed(
    (): typeof shell.rooms =>
      netplay &&
      defineRooms(app, {
        game: matchArt.watch(rules.value) as Game<State, ActionCommand<Action>, Setup, Event, State>,
        netplay,
        replays,
        hostCommand,
        development,
        get setup() {
          return offeredLevel(shell)?.setup ?? shell.setup;
        },
      }),
  );

  const scoring = options.scoring ?? timeToWin(game);
  const saves = createSaves(app.database, game);
  const links = defineLinks(app, {
    get game() {
      return rules.value;
    },
    scoring,
    replays,
    saves,
    goal: (): string | undefined => shell.help()?.goal,
    // A link only names a level, since rules with no schema cannot be trusted with a stranger's setup.
    pack: (setup): string | undefined => (levelWith(levels.value, setup) ?? offeredLevel(shell))?.id,
    unpack(id) {
      const level = levels.value.find((each) => each.id === id);
      if (!level && levels.value.length > 0) throw new Error(`this version of the game has no level "${id}"`);
      return (level ?? latest.value).setup as Setup;
    },
  });
  const scored = {
    get game() {
      return rules.value;
    },
    scoring,
  };

  const shell: Shell<State, Action, Setup, Event> = {
    get revision() {
      return latest.value;
    },
    get game() {
      return rules.value;
    },
    get setup() {
      return latest.value.setup;
    },
    get levels() {
      return levels.value;
    },
    get rooms() {
      return rooms.value;
    },
    picked: signal<string | undefined>(undefined),
    wins: createWins(app),
    size,
    controls,
    replays,
    links,
    scoring,
    daily: game.outcome && options.daily !== false ? defineDaily(app, scored) : undefined,
    countIn: options.countIn ?? true,
    hud,
    help() {
      const { help } = latest.value;
      return typeof help === "function" ? help(app) : help;
    },
    // The title has no HUD to keep clear of.
    picture: () => picture(undefined, undefined, camera && { ...camera, padding: {} }),
    hasTouchButtons:
      options.touchButtons ?? !Object.values<readonly string[]>(controls.bindings).flat().some(isPointer),
    saves,
    scene: (name) => (name === "match" ? matchArt.views(stage.scene("play")) : stage.scene(name)),
    title: () => (typeof options.title === "function" ? options.title(app) : (options.title ?? game.name)),
    connect(played, ghost) {
      const { seat } = played;
      // A spectator sees what the first seat does.
      const { framer, ...shown } = picture(
        () => (seat === undefined ? players.seats : [Math.max(0, seat)]),
        () => board.hover(),
        camera,
        ghost,
      );
      const board: BoardPointer = listenToBoard(played.view, framer);
      const aim = { view: played.view, camera: framer && (() => framer.current), tapsOnly: camera?.zoomable };
      const players: Players<Action> = controls.createPlayers(aim, seat !== undefined);
      const menu = controls.keys.createInput({
        actions: ["pause"],
        onPress: () => (played.paused ? played.resume() : played.pause()),
      });
      function dispose(): void {
        for (const each of [...players.inputs, menu, board]) each.dispose();
      }
      return { ...shown, input: players.inputs, seats: players.seats, dispose };
    },
  };

  const { sprites, atlases } = art();
  const urls = [...Object.values(sprites), ...atlases.flatMap(({ image }) => (typeof image === "string" ? image : []))];
  // A view keeps the picture of a text, so the font comes first. If it fails, the next in its list serves.
  const loadFont = (): Promise<unknown> => document.fonts.load(`600 1em ${font}`).catch(() => {});
  const load = () =>
    Promise.all([loadFont(), ...[...new Set(urls)].map(loadImage)]).then(() => <Screens shell={shell} />);
  await startApp(app, { title: shell.title, load });
  return app;
}
