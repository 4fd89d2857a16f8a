// What a view takes from the scene that it belongs to.
import { type Engine, type Scene, vec } from "excalibur";
import type { Outlook } from "../backend/mark-surface.js";
import type { Clock } from "../loop/clock.js";

export function outlookOf({ screen }: Engine, scene: Scene): Outlook {
  return {
    resolution: () => screen.resolution,
    camera() {
      const { inverse, zoom, rotation } = scene.camera;
      // By its transform, which has its shake too.
      const { x, y } = inverse.multiply(vec(screen.resolution.width / 2, screen.resolution.height / 2));
      return { x, y, zoom, rotation };
    },
  };
}

/** Not by the engine's elapsed time, which counts a frame of over 200 ms as 1 ms. */
export function framesOf(engine: Engine, scene: Scene | undefined): Clock {
  return {
    onFrame(frame) {
      let [sceneTime, last] = [0, engine.clock.now()];
      const subscription = engine.on("preframe", () => {
        const now = engine.clock.now();
        const elapsed = now - last;
        last = now;
        if (!scene) frame(now);
        else if (engine.currentScene === scene) {
          sceneTime += elapsed * engine.timescale;
          frame(sceneTime);
        }
      });
      return () => subscription.close();
    },
  };
}
