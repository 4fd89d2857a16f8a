import { createCamera, type Parts } from "@gridcade/game-kit";
import { type Command, cooldownOf, type GameEvent, SPELLS, type State } from "@gridcade/game-tower-defense/rules";
import { createScene, frameBoard, limitCamera } from "@gridcade/game-tower-defense/view";
import { signal } from "@preact/signals";
import { app, assets } from "../app.js";
import { campaignStars } from "../levels/level-scenario.js";
import { pictureOf } from "../picture.js";
import { results, type Session } from "../progress.js";
import { words } from "../words/index.js";
import type { Attention } from "./attention.js";
import { connectControls, type Play } from "./controls.js";
import { Leaks } from "./leaks.js";
import { Lesson } from "./lesson.js";
import { recordResult } from "./record-result.js";
import { takeRetry } from "./retry.js";
import type { Scenario } from "./scenario.js";
import { Selection } from "./selection.js";

/** Gives a session its picture, its camera and its controls. */
export function connectPlay(
  session: Session,
  scenario: Scenario,
  attention: Attention,
): Parts<State, Command, GameEvent> & { play: Play } {
  const { board } = session.state.world;
  const { canvas } = session.view;
  const scene = createScene();
  const camera = createCamera({
    screen: canvas,
    holder: session.view.scene.camera,
    whole: (screen) => frameBoard(board, screen),
    limit: (moved, screen) => limitCamera(moved, board, screen),
  });
  camera.showWhole();
  function fitBoard(): void {
    camera.showWhole();
    const overview = frameBoard(board, { width: canvas.clientWidth, height: canvas.clientHeight }, 0);
    if (overview.zoom < camera.current.zoom) camera.hold(overview);
  }

  const { source } = scenario;
  // A level that was opened plays just as its file says.
  const beginner = results.peek().size === 0 && (source.from !== "file" || source.entry.shelf === "levels");
  const lesson = beginner ? new Lesson(session) : undefined;
  const selection = new Selection(session, attention, lesson);
  const play: Play = {
    session,
    selection,
    camera,
    fitBoard,
    lesson,
    attention,
    leaks: new Leaks(),
    menu: signal(undefined),
    inspected: signal(undefined),
    starsBefore: campaignStars(),
  };
  const controls = connectControls(play);
  if (lesson) session.pause();
  const isRetry = takeRetry(session);
  attention.begin({ isRetry });
  if (session.resumed && !isRetry) app.notify(words().resumed);
  let charging = 0;
  const picture = pictureOf(scene, () => session.paused);
  return {
    ...picture,
    play,
    onEvent(event, state, tick) {
      play.leaks.note(event);
      picture.onEvent?.(event, state, tick);
    },
    onFrame(state) {
      const still = SPELLS.filter((spell) => cooldownOf(state, spell) > 0).length;
      if (still < charging) assets.sound.play("spell-ready");
      charging = still;
      controls.repeatHeldKeys();
      const advised = selection.tile.value
        ? undefined
        : (lesson?.tileFor(selection.placing.value) ?? lesson?.neglected);
      scene.marks = { ...selection.marks, advised };
      // The scene keeps its own framing of the whole, which on a long road is too slow to work out for each frame.
      scene.camera = camera.mode === "whole" ? undefined : camera.update();
    },
    onSave: () => recordResult(session, scenario),
    dispose: controls.dispose,
  };
}
