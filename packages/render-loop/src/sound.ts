/** What `createSound` takes. */
export interface SoundOptions {
  /** Each effect's name and URL. */
  readonly effects?: Readonly<Record<string, string>>;
}

/** A game's effects and music. */
export interface Sound {
  /**
   * Plays the effect named by an event, or by its `type`; an event with no effect is silent. Give it to a loop as
   * `onEvent`.
   */
  play(event: unknown): void;
  /**
   * Loops a track from its URL or its bytes, in place of the one before; with none, stops the music. Resolves to false
   * if the track cannot be played.
   */
  music(track?: string | Uint8Array): Promise<boolean>;
  /** From 0 to 1. */
  setVolume(volume: { readonly effects?: number; readonly music?: number }): void;
  dispose(): void;
}

// Ten towers that fire on one tick are one sound, not one sound ten times as loud.
const SHORTEST_GAP_SECONDS = 0.06;

function openContext(): AudioContext | undefined {
  try {
    return new AudioContext();
  } catch {
    return undefined;
  }
}

/**
 * Effects and music on Web Audio, for either backend. Where audio is blocked or missing, the game goes on in silence;
 * sound starts at the first key or touch, and stops while the tab is hidden.
 *
 * @example createLoop({ game, view, onEvent: createSound({ effects: { eat: "eat.wav" } }).play });
 */
export function createSound({ effects = {} }: SoundOptions = {}): Sound {
  const context = openContext();
  const [effectsBus, musicBus] = [0, 1].map(() => {
    const bus = context?.createGain();
    if (context) bus?.connect(context.destination);
    return bus;
  });
  const buffers = new Map<unknown, { buffer: AudioBuffer; started: number }>();
  const listening = new AbortController();
  let playing: AudioBufferSourceNode | undefined;
  let request = 0;

  async function decode(source: string | Uint8Array): Promise<AudioBuffer | undefined> {
    try {
      // Decoding takes the buffer away from its owner, so the caller's bytes are copied.
      const bytes =
        typeof source === "string" ? await (await fetch(source)).arrayBuffer() : new Uint8Array(source).buffer;
      return await context?.decodeAudioData(bytes);
    } catch {
      if (typeof source === "string") console.warn(`the sound ${source.slice(0, 200)} could not be loaded`);
      return undefined;
    }
  }

  function start(buffer: AudioBuffer, bus: GainNode | undefined, loop: boolean): AudioBufferSourceNode | undefined {
    if (!context || !bus) return undefined;
    const source = Object.assign(context.createBufferSource(), { buffer, loop });
    source.connect(bus);
    source.start();
    return source;
  }

  if (context) {
    for (const [name, url] of Object.entries(effects)) {
      decode(url).then((buffer) => {
        if (buffer) buffers.set(name, { buffer, started: -1 });
      });
    }
    const follow = (): void => void (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    for (const type of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
      addEventListener(type, follow, { signal: listening.signal, capture: true });
    }
  }

  return {
    play(event) {
      const effect = buffers.get((event as { type?: unknown } | undefined)?.type ?? event);
      // Effects started while audio is blocked would all burst out together when it is let through.
      if (!effect || context?.state !== "running" || context.currentTime - effect.started < SHORTEST_GAP_SECONDS)
        return;
      effect.started = context.currentTime;
      start(effect.buffer, effectsBus, false);
    },
    async music(track) {
      const mine = ++request;
      playing?.stop();
      playing = undefined;
      if (track === undefined) return true;
      const buffer = context && (await decode(track));
      if (buffer && mine === request) playing = start(buffer, musicBus, true);
      return buffer !== undefined;
    },
    setVolume(volume) {
      if (effectsBus && volume.effects !== undefined) effectsBus.gain.value = volume.effects;
      if (musicBus && volume.music !== undefined) musicBus.gain.value = volume.music;
    },
    dispose() {
      request++;
      listening.abort();
      context?.close().catch(() => {});
    },
  };
}
