import { problems } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TitleScreen } from "../title/title-screen.js";
import { words } from "../words/index.js";
import { Cabinet } from "./cabinet.js";
import { Callout } from "./hud/callout.js";
import { Guide } from "./hud/guide.js";
import { Hud } from "./hud/hud.js";
import { GameOver, PauseScreen } from "./hud/interludes.js";
import { TouchButtons } from "./hud/touch-buttons.js";

/** The sky, and whichever screen lies over it. `covered`: a replay is being watched, and the game waits behind it. */
export function PlayScreen({ covered }: { covered: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [cabinet, setCabinet] = useState<Cabinet>();
  useLayoutEffect(() => {
    const made = new Cabinet(canvas.current as HTMLCanvasElement);
    setCabinet(made);
    return () => made.dispose();
  }, []);
  const interrupted = covered || problems.value.length > 0;
  useEffect(() => void (interrupted && cabinet?.pause()), [interrupted]);

  const screen = cabinet?.screen.value;
  return (
    <main class={`cabinet ${screen}`} hidden={covered}>
      <div class="field">
        <canvas ref={canvas} role="img" aria-label={words().field} />
        {cabinet && screen !== "title" && <Hud cabinet={cabinet} />}
        {cabinet && <Callout cabinet={cabinet} />}
        <Guide />
      </div>
      {cabinet && screen !== "title" && <TouchButtons cabinet={cabinet} />}
      {cabinet && screen === "title" && !covered && <TitleScreen cabinet={cabinet} />}
      {cabinet && screen === "paused" && <PauseScreen cabinet={cabinet} />}
      {cabinet && screen === "over" && <GameOver cabinet={cabinet} />}
    </main>
  );
}
