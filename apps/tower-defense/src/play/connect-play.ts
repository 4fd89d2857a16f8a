import { createCamera, type Parts } from "@gridcade/game-kit";
import { type Command, type GameEvent, type State, starsOf } from "@gridcade/game-tower-defense/rules";
import { createScene, frameBoard, limitCamera } from "@gridcade/game-tower-defense/view";
import { signal } from "@preact/signals";
import { app } from "../app.js";
import { pictureOf } from "../picture.js";
import { recordWin, type Session } from "../progress.js";
import { words } from "../words/index.js";
import { connectControls, type Play } from "./controls.js";
import { Lesson } from "./lesson.js";
import { Selection } from "./selection.js";

/** Gives a session its picture, its camera and its controls. */
export function connectPlay(
  session: Session,
  { beginner }: { beginner: boolean },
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

  const lesson = beginner ? new Lesson(session) : undefined;
  const selection = new Selection(session, lesson);
  const play: Play = { session, selection, camera, fitBoard, lesson, menu: signal(undefined) };
  const controls = connectControls(play);
  if (lesson) session.pause();
  if (session.resumed) app.notify(words().resumed);
  return {
    ...pictureOf(scene, () => session.paused),
    play,
    onFrame() {
      controls.repeatHeldKeys();
      const advised = selection.tile.value
        ? undefined
        : (lesson?.tileFor(selection.placing.value) ?? lesson?.neglected);
      scene.marks = { ...selection.marks, advised };
      // The scene keeps its own framing of the whole, which on a long road is too slow to work out for each frame.
      scene.camera = camera.mode === "whole" ? undefined : camera.update();
    },
    onEnd: (outcome, state) => outcome === "won" && recordWin(session.details.resultId, starsOf(state)),
    dispose: controls.dispose,
  };
}
