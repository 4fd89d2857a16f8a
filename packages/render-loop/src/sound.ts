import { cutLoop, fromFirstSound } from "./sound-clips.js";

/** What `createSound` takes. */
export interface SoundOptions {
  /** Each effect's name and URL. */
  readonly effects?: Readonly<Record<string, string>>;
}

/** How one effect is played. */
export interface PlayOptions {
  /** Multiplies the volume of effects; 1 by default. At 0 or below, nothing is played. */
  readonly volume?: number;
  /** Multiplies its frequency and its speed: 2 is an octave higher, and half as long. */
  readonly pitch?: number;
}

/** A game's effects and music. */
export interface Sound {
  /** Plays the effect named by an event, or by its `type`; an event with no effect is silent. */
  play(event: unknown, options?: PlayOptions): void;
  /** As a loop's `onEvent`. The state is not taken for options. */
  play(event: unknown, state: unknown, tick: unknown): void;
  /**
   * Adds effects, from their URLs or their bytes, and resolves when they can be played. `skipSilence` starts each at
   * its first sound, past the silence that an MP3 begins with.
   */
  load(
    effects: Readonly<Record<string, string | Uint8Array>>,
    options?: { readonly skipSilence?: boolean },
  ): Promise<void>;
  /**
   * Loops a track from its URL or its bytes, in place of the one before; with none, stops the music. Resolves to false
   * if the track cannot be played. With `loop`, only what lies between those seconds is played, its end blended into
   * what comes before its start.
   */
  music(track?: string | Uint8Array, loop?: { readonly start: number; readonly end: number }): Promise<boolean>;
  /** From 0 to 1. */
  setVolume(volume: { readonly effects?: number; readonly music?: number }): void;
  dispose(): void;
}

// Ten towers that fire on one tick are one sound, not one sound ten times as loud. Only a louder one gets through.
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
  const buffers = new Map<unknown, { buffer: AudioBuffer; started: number; volume: number }>();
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

  function start(
    buffer: AudioBuffer,
    bus: GainNode | undefined,
    loop: boolean,
    { volume = 1, pitch = 1 }: PlayOptions = {},
  ): AudioBufferSourceNode | undefined {
    if (!context || !bus) return undefined;
    const source = Object.assign(context.createBufferSource(), { buffer, loop });
    source.playbackRate.value = pitch;
    (volume === 1 ? source : source.connect(new GainNode(context, { gain: volume }))).connect(bus);
    source.start();
    return source;
  }

  const load: Sound["load"] = async (sources, { skipSilence } = {}) => {
    await Promise.all(
      Object.entries(sources).map(async ([name, source]) => {
        const buffer = context && (await decode(source));
        if (buffer)
          buffers.set(name, { buffer: skipSilence ? fromFirstSound(buffer) : buffer, started: -1, volume: 0 });
      }),
    );
  };

  load(effects);
  if (context) {
    const follow = (): void => void (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    for (const type of ["keydown", "pointerdown", "pointerup", "visibilitychange"]) {
      addEventListener(type, follow, { signal: listening.signal, capture: true });
    }
  }

  return {
    play(event: unknown, options?: unknown, tick?: unknown) {
      const { volume = 1, pitch = 1 }: PlayOptions = (tick === undefined && options) || {};
      if (!(Number.isFinite(volume) && Number.isFinite(pitch) && pitch > 0))
        throw new RangeError(`a sound's volume must be a number, and its pitch above 0; got ${volume} and ${pitch}`);
      const effect = buffers.get((event as { type?: unknown } | undefined)?.type ?? event);
      // Effects started while audio is blocked would all burst out together when it is let through.
      if (!effect || context?.state !== "running") return;
      if (volume <= (context.currentTime - effect.started < SHORTEST_GAP_SECONDS ? effect.volume : 0)) return;
      Object.assign(effect, { started: context.currentTime, volume });
      start(effect.buffer, effectsBus, false, { volume, pitch });
    },
    load,
    async music(track, loop) {
      if (loop && !(loop.start >= 0 && loop.end > loop.start))
        throw new RangeError(`a loop must start at 0 or later, and end after that; got ${loop.start} and ${loop.end}`);
      const mine = ++request;
      playing?.stop();
      playing = undefined;
      if (track === undefined) return true;
      const buffer = context && (await decode(track));
      if (buffer && mine === request) playing = start(loop ? cutLoop(buffer, loop) : buffer, musicBus, true);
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
