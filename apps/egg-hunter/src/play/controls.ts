import { createBoundInput, listenToGestures } from "@gridcade/app-shell";
import type { Command } from "@gridcade/game-egg-hunter/rules";
import type { Scene } from "@gridcade/game-egg-hunter/view";
import type { Input } from "@gridcade/render-loop";
import { bindings } from "../keys.js";

const ZOOM = { least: 0.4, most: 2 };

export interface ControlsOptions {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly send: (command: Command) => void;
  readonly onKey: (action: "map" | "speed" | "menu") => void;
}

export interface Controls {
  readonly input: Input<Command>;
  /** A finger that is held keeps leading the player, since the map slides under it. Call it after each frame. */
  follow(): void;
  dispose(): void;
}

/** Keys, taps, drags and pinches. */
export function createControls({ canvas, scene, send, onKey }: ControlsOptions): Controls {
  const input = createBoundInput(() => bindings().game);
  const menu = createBoundInput(() => bindings().menu, { onPress: onKey });

  let finger: { x: number; y: number } | undefined;
  let ledTo = "";
  const ignore = (): void => {};
  const stopListening = listenToGestures(canvas, {
    tap: (point) => send({ action: "go-to", ...scene.cellAt(point) }),
    grab: () => ({
      move(point) {
        finger = point;
      },
      end() {
        finger = undefined;
        ledTo = "";
      },
    }),
    zoom(factor) {
      scene.zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, scene.zoom * factor));
    },
    hover: ignore,
    pan: ignore,
    cancel: () => send({ action: "decline" }),
  });

  return {
    input,
    follow() {
      const cell = finger && scene.cellAt(finger);
      if (!cell || `${cell.x},${cell.y}` === ledTo) return;
      ledTo = `${cell.x},${cell.y}`;
      send({ action: "go-to", ...cell });
    },
    dispose() {
      for (const stop of [input.dispose, menu.dispose, stopListening]) stop();
    },
  };
}
