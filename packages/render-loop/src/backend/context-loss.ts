/** A browser takes a canvas's context away when the GPU is reset or short of memory, and later gives it back empty. */
export function onContext(canvas: HTMLCanvasElement, what: "lost" | "restored", listener: () => void): () => void {
  const types = [`context${what}`, `webglcontext${what}`];
  for (const type of types) canvas.addEventListener(type, listener);
  return () => {
    for (const type of types) canvas.removeEventListener(type, listener);
  };
}

export interface ContextWatch {
  readonly lost: boolean;
  stop(): void;
}

export function watchContext(canvas: HTMLCanvasElement, onChange: (lost: boolean) => void): ContextWatch {
  const become = (lost: boolean) => (): void => {
    watch.lost = lost;
    onChange(lost);
  };
  const stops = [onContext(canvas, "lost", become(true)), onContext(canvas, "restored", become(false))];
  const watch = {
    lost: false,
    stop() {
      for (const stop of stops) stop();
    },
  };
  return watch;
}
