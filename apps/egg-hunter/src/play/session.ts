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
import { trackOf } from "@gridcade/game-egg-hunter/view";
import { type Parts, refusal, type SavedSession, useSession } from "@gridcade/game-kit";
import type { StageView } from "@gridcade/game-kit/excalibur";
import { computed } from "@preact/signals";
import { app, assets } from "../app.js";
import { type Details, recordResult, saves } from "../progress.js";
import { pictureOn, stage } from "../stage.js";
import { catalog, entryIn, filesFor, titleInPlay } from "../title/catalog.js";
import { words } from "../words/index.js";
import { createControls } from "./controls.js";

export type Session = SavedSession<State, Command, Setup, Details, unknown, StageView<State>>;

const FAST = 4;

export function toggleSpeed(session: Session): void {
  session.speed = session.speed > 1 ? 1 : FAST;
}

/** Goes on with the slot's game, or starts one on its map. */
export function useGame(slot: string, openMap: () => void): Session | undefined {
  return useSession({
    game: eggHunter,
    view: stage.scene<State>("play"),
    saves,
    slot,
    fingerprint: entryIn(slot)?.fingerprint,
    newGame() {
      const entry = entryIn(slot);
      const details = entry && { title: catalog.titleOf(entry), resultId: entry.resultId, hatched: 0 };
      return entry && { setup: setupFor(filesFor(entry)), seed: Date.now(), details };
    },
    detailsOf: ({ hatched }, details) => ({ ...details, hatched }),
    connect: (session) => connect(session, openMap),
    onFailure({ message }) {
      app.problems.value = [refusal(entryIn(slot)?.name ?? "", "bad-image", message)];
      app.replace();
    },
  });
}

function connect(session: Session, openMap: () => void): Parts<State, Command, GameEvent> {
  const { slot, view, send, details } = session;
  const picture = pictureOn(view, session.state);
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
  // Ducks age, so a game never runs for a player who is elsewhere.
  if (document.hasFocus()) session.resume();
  else session.pause();
  const dismiss = session.resumed ? offerChangedMaps(session) : undefined;
  return {
    ...controls,
    draw: picture.draw,
    onEvent(event, state) {
      const { type, reason } = event;
      picture.onEvent(event, state);
      if (reason) app.notify(words().refusals[reason]);
      if (type === "passage") app.notify(titleInPlay(slot, state));
      if (type === "quota") app.notify(words().quotaMet(nextQuota(state)));
      if (type === "quota" || type === "won") recordResult(details.resultId, state.hatched);
    },
    dispose() {
      for (const stop of [controls.dispose, stopMusic, dismiss]) stop?.();
      assets.music();
    },
  };
}

function offerChangedMaps({ slot, setup, restart }: Session): (() => void) | undefined {
  // Without the game's own maps, a new game would lack those that the save has.
  const entry = catalog.incomplete.value ? undefined : entryIn(slot);
  if (!entry || playsAlike(setup, setupFor(filesFor(entry)))) return undefined;
  return app.notify(words().mapsChanged, { label: app.words().restart, run: restart });
}
