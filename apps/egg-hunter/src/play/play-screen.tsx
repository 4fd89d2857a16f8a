import { go, keepKeysOnGame, problems, RefusedSave } from "@gridcade/app-shell";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { restart } from "../progress.js";
import { words } from "../words/index.js";
import { Hud } from "./hud/hud.js";
import { GameMenu, Outcome } from "./hud/menus.js";
import { MapDialog } from "./hud/minimap.js";
import { Hunt } from "./hunt.js";
import { contentsOf, startHunt } from "./start-hunt.js";

export function PlayScreen({ slot }: { slot: string }): JSX.Element {
  const t = words();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hunt, setHunt] = useState<Hunt>();
  const [open, setOpen] = useState<"map" | "menu">();
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => setOpen(undefined);

  useLayoutEffect(() => {
    let started: Hunt | undefined;
    let mounted = true;
    const onKey = (action: "map" | "menu"): void => {
      if (action === "menu" && started?.state.question) started.decline();
      else setOpen(action);
    };
    const onLost = (): void => setOpen((shown) => shown ?? "menu");
    contentsOf(slot).then((contents) => {
      if (!mounted) return;
      if (!contents) return go();
      const readable = "files" in contents;
      const result = readable
        ? startHunt({ canvas: canvas.current as HTMLCanvasElement, slot, onKey, onLost, ...contents })
        : contents;
      if (result instanceof Hunt) {
        started = result;
        setHunt(result);
      } else if (!readable || contents.saved) {
        setRefusal(result.diagnostics[0]?.message);
      } else {
        problems.value = [result];
        go();
      }
    });
    return () => {
      mounted = false;
      started?.close();
    };
  }, []);

  const paused = open !== undefined || problems.value.length > 0;
  useLayoutEffect(() => hunt?.setPaused(paused), [hunt, paused]);
  const over = hunt && hunt.state.outcome !== "playing";

  if (refusal !== undefined) return <RefusedSave cause={refusal} onErase={() => restart(slot)} />;
  return (
    <main class="hunt" onMouseDown={keepKeysOnGame}>
      <canvas ref={canvas} class="world" role="img" aria-label={t.world} />
      {hunt && <Hud hunt={hunt} onOpen={setOpen} />}
      {hunt && !over && open === "menu" && <GameMenu hunt={hunt} slot={slot} onClose={close} />}
      {hunt && !over && open === "map" && <MapDialog hunt={hunt} onClose={close} />}
      {over && <Outcome hunt={hunt} slot={slot} />}
    </main>
  );
}
