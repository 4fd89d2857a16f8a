import { type Command, DIRECTIONS } from "@gridcade/game-egg-hunter/rules";
import { type CameraControl, listenToGestures, type Point } from "@gridcade/game-kit";
import type { Input } from "@gridcade/render-loop";
import { keys } from "../keys.js";

interface ControlsOptions {
  readonly view: { readonly canvas: HTMLCanvasElement };
  readonly camera: CameraControl;
  readonly send: (command: Command) => void;
  readonly onKey: (action: "map" | "speed" | "menu") => void;
}

interface Controls {
  readonly input: Input<Command>[];
  /** A finger that is held keeps leading the player, since the map slides under it. */
  onFrame(): void;
  dispose(): void;
}

/** Keys, taps, drags and pinches. */
export function createControls({ view, camera, send, onKey }: ControlsOptions): Controls {
  const input = keys.createInput({ actions: [...DIRECTIONS, "act"] });
  const menu = keys.createInput({ actions: ["map", "speed", "menu"], onPress: onKey });
  let finger: Point | undefined;
  let ledTo: Point | undefined;

  function leadTo(point: Point, last?: Point): Point {
    const at = camera.worldAt(point);
    const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
    if (x !== last?.x || y !== last.y) send({ action: "go-to", x, y });
    return { x, y };
  }

  const stopListening = listenToGestures(view, {
    tap: (point) => leadTo(point),
    grab: () => ({ move: (point) => (finger = point), end: () => (finger = undefined) }),
    zoom(factor) {
      camera.zoom(factor);
      camera.follow();
    },
    cancel: () => send({ action: "decline" }),
  });

  return {
    input: [input],
    onFrame() {
      ledTo = finger && leadTo(finger, ledTo);
    },
    dispose() {
      for (const stop of [input.dispose, menu.dispose, stopListening]) stop();
    },
  };
}
