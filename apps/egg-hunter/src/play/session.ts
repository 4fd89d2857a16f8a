import {
  type Command,
  eggHunter,
  type GameEvent,
  nextQuota,
  playsAlike,
  type Setup,
  type State,
  setupFor,
} from "@gridcade/game-egg-hunter/rules";
import { trackOf, warningFor } from "@gridcade/game-egg-hunter/view";
import {
  createGhost,
  type Ghost,
  type Parts,
  refusal,
  type SavedSession,
  type Standing,
  useSession,
} from "@gridcade/game-kit";
import type { StageView } from "@gridcade/game-kit/excalibur";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { app, assets } from "../app.js";
import { type Details, recordResult, saves } from "../progress.js";
import { bests, daily } from "../scores.js";
import { pictureOn, stage } from "../stage.js";
import { catalog, DAILY_SLOT, entryIn, filesFor, titleInPlay } from "../title/catalog.js";
import { words } from "../words/index.js";
import { createControls } from "./controls.js";
import type { Outing } from "./outings.js";

interface OwnParts extends Parts<State, Command, GameEvent> {
  /** The game that is being raced, at this tick. */
  ghost(): State | undefined;
  /** Of a game that was won just now, once it has been ranked. */
  readonly standing: ReadonlySignal<Standing | undefined>;
}

export type Session<Own = OwnParts> = SavedSession<State, Command, Setup, Details, Own, StageView<State>>;

const FAST = 4;

export function toggleSpeed(session: Session<unknown>): void {
  session.speed = session.speed > 1 ? 1 : FAST;
}

/** Goes on with the slot's game, or starts one on its map. */
export function useGame(outing: Outing, openMap: () => void): Session | undefined {
  const { slot, fingerprint, newGame, continues } = outing;
  return useSession({
    game: eggHunter,
    view: stage.scene<State>("play"),
    saves,
    slot,
    fingerprint,
    newGame,
    continues,
    countIn: true,
    detailsOf: ({ hatched }, details) => ({ ...details, hatched }),
    connect: (session) => connect(session, outing, openMap),
    onFailure({ message }) {
      app.problems.value = [refusal(entryIn(slot)?.name ?? "", "bad-image", message)];
      app.replace();
    },
  });
}

function connect(session: Session<unknown>, outing: Outing, openMap: () => void): OwnParts {
  const { slot, view, send, details } = session;
  const ghost = signal<Ghost<State> | undefined>(undefined);
  outing.rivalOf(details, session.setup).then((rival) => {
    ghost.value = rival && createGhost(eggHunter, rival.replay);
  });
  const standing = signal<Standing | undefined>(undefined);
  const picture = pictureOn(view, session.state, (fraction) => ghost.peek()?.frame(session.tick, fraction));
  const controls = createControls({
    view,
    camera: picture.camera,
    send,
    onKey(action) {
      if (action === "speed") toggleSpeed(session);
      else if (action === "map") openMap();
      else if (session.state.question) send({ action: "decline" });
      else session.pause();
    },
  });
  const track = computed(() => (session.outcome || app.replaying.value ? undefined : trackOf(session.state)));
  const stopMusic = track.subscribe((name) => assets.music(name));
  const isWarned = computed(() => warningFor(session.state) !== undefined);
  const stopWarning = isWarned.subscribe((warned) => warned && assets.sound.play("last-ducks"));
  // Ducks age, so a game never runs for a player who is elsewhere.
  if (document.hasFocus()) session.resume();
  else session.pause();
  const isOfTheDay = slot === DAILY_SLOT;
  const dismiss = session.resumed ? offerChangedMaps(session) : isOfTheDay ? app.notify(words().ofTheDay) : undefined;
  return {
    ...controls,
    draw: picture.draw,
    ghost: () => ghost.value?.at(session.tick),
    standing,
    async onEnd() {
      if (!outing.isRanked) return;
      daily.record(session);
      standing.value = await bests.offer(details.resultId, session);
    },
    onEvent(event, state) {
      const { type, reason } = event;
      picture.onEvent(event, state);
      if (reason) app.notify(words().refusals[reason]);
      if (type === "passage") app.notify(titleInPlay(slot, state));
      if (type === "quota") app.notify(words().quotaMet(nextQuota(state)));
      if (type === "quota" || type === "won") recordResult(details.resultId, state.hatched);
    },
    dispose() {
      for (const stop of [controls.dispose, stopMusic, stopWarning, dismiss]) stop?.();
      assets.music();
    },
  };
}

function offerChangedMaps({ slot, setup, restart }: Session<unknown>): (() => void) | undefined {
  // Without the game's own maps, a new game would lack those that the save has.
  const entry = catalog.incomplete.value ? undefined : entryIn(slot);
  if (!entry || playsAlike(setup, setupFor(filesFor(entry)))) return undefined;
  return app.notify(words().mapsChanged, { label: app.words().restart, run: restart });
}
