// Runs in a page of any engine: `bundleForPage` this file, then call `checkSound` with the address of a built game.
import { createSound } from "../../packages/render-loop/src/sound.js";

export interface TrackCheck {
  readonly name: string;
  /** How many samples longer than the track its loop is. Under 1 either way is exact. */
  readonly extraSamples: number;
  /** How far the decoded file differs from itself one loop later, around the seam, against its level. Under 0.5 is a match. */
  readonly mismatch: number;
  /** The sharpest bend in the wave at the seam, against the sharpest within 10 ms. Over 1 would be a click. */
  readonly click: number;
  /** The level of the loop's last 20 ms, against that of the same passage in the file. Near 0 would be a gap. */
  readonly level: number;
}

export interface EffectCheck {
  readonly name: string;
  /** Until it comes within 34 dB of its peak. */
  readonly onsetMs: number;
}

interface Index {
  readonly effects: readonly { name: string; url: string }[];
  readonly tracks: readonly { name: string; url: string; start: number; end: number }[];
}

const rms = (samples: Float32Array): number => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
const peakOf = (samples: Float32Array): number => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** What the engine itself plays across the seam: so many samples before it, and as many after. */
async function playedAcrossSeam(buffer: AudioBuffer, reach: number): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, buffer.length + reach, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0).subarray(buffer.length - reach);
}

async function checkTrack(track: Index["tracks"][number], file: AudioBuffer, loop: AudioBuffer): Promise<TrackCheck> {
  const samples = (seconds: number): number => Math.round(seconds * loop.sampleRate);
  const around = (at: number, reach: number): Float32Array => file.getChannelData(0).slice(at - reach, at + reach);
  const [first, second] = [0, loop.length].map((later) => around(samples(track.start) + later, samples(0.1))) as [
    Float32Array,
    Float32Array,
  ];
  const reach = samples(0.02);
  const played = await playedAcrossSeam(loop, reach);
  const bends = played.map((x, at) => (played[at - 1] ?? x) - 2 * x + (played[at + 1] ?? x));
  const nearby = Math.max(
    ...[bends.subarray(reach / 2, reach - 1), bends.subarray(reach + 1, 1.5 * reach)].map(peakOf),
  );
  return {
    name: track.name,
    extraSamples: loop.length - (track.end - track.start) * loop.sampleRate,
    mismatch: rms(first.map((x, at) => x - (second[at] ?? 0))) / rms(first),
    click: peakOf(bends.subarray(reach - 1, reach + 1)) / nearby,
    level: rms(played.subarray(0, reach)) / rms(around(samples(track.start), reach).subarray(0, reach)),
  };
}

/** Plays a game's every track and effect through `createSound`, as the game does, and measures what is started. */
export async function checkSound(game: string): Promise<{ tracks: TrackCheck[]; effects: EffectCheck[] }> {
  const index: Index = await (await fetch(`${game}sounds/index.json`)).json();
  let [started, decoded] = [] as AudioBuffer[];
  // This context needs no key to be let through, keeps what it decodes, and hands over what would be heard.
  const { AudioContext: Real } = globalThis;
  globalThis.AudioContext = class extends Real {
    override get state(): AudioContextState {
      return "running";
    }
    override async decodeAudioData(bytes: ArrayBuffer): Promise<AudioBuffer> {
      decoded = await super.decodeAudioData(bytes);
      return decoded;
    }
    override createBufferSource(): AudioBufferSourceNode {
      const source = super.createBufferSource();
      return Object.assign(source, { start: () => (started = source.buffer as AudioBuffer), stop() {} });
    }
  };
  const sound = createSound();
  globalThis.AudioContext = Real;
  function take(name: string): AudioBuffer {
    const buffer = started;
    started = undefined;
    if (!buffer) throw new Error(`${name} was not played`);
    return buffer;
  }

  const tracks: TrackCheck[] = [];
  for (const track of index.tracks) {
    await sound.music(game + track.url, track);
    tracks.push(await checkTrack(track, decoded as AudioBuffer, take(track.name)));
  }
  await sound.load(Object.fromEntries(index.effects.map(({ name, url }) => [name, game + url])), { skipSilence: true });
  const effects = index.effects.map(({ name }) => {
    sound.play(name);
    const buffer = take(name);
    const [samples, peak] = [buffer.getChannelData(0), peakOf(buffer.getChannelData(0))];
    return { name, onsetMs: (1000 * samples.findIndex((x) => Math.abs(x) >= peak / 50)) / buffer.sampleRate };
  });
  sound.dispose();
  return { tracks, effects };
}
