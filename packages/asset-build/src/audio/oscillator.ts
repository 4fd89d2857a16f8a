import { SAMPLE_RATE } from "./samples.js";
import type { Layer, Wave } from "./sound-source.js";

type Shape = Exclude<Wave, "noise" | "pluck">;

const TABLE_SIZE = 2048;
const MOST_HARMONICS = 64;
/** Pitch moves slowly, so it is worked out once in this many samples. */
const BLOCK = 16;
const TURN = 2 * Math.PI;

const tables = new Map<string, Float32Array>();

/** Fills `samples` with a pitched wave. It holds no harmonic above half the sample rate, which would alias. */
export function oscillate(samples: Float32Array, shape: Shape, hertz: number, { sweep, vibrato, fm }: Layer): void {
  const highest = hertz * Math.max(1, sweep?.from ?? 1) * 2 ** ((vibrato?.cents ?? 0) / 1200);
  const table = wavetable(shape, Math.min(MOST_HARMONICS, Math.floor(SAMPLE_RATE / 2 / highest)));
  const fmFall = fm ? Math.exp(-4 / (fm.decay * SAMPLE_RATE)) : 0;
  let fmDepth = (fm?.depth ?? 0) / TURN;
  let phase = 0;
  let advance = 0;
  for (let i = 0; i < samples.length; i++) {
    if (i % BLOCK === 0) {
      const time = i / SAMPLE_RATE;
      advance = hertz / SAMPLE_RATE;
      if (sweep && time < sweep.seconds) advance *= sweep.from ** (1 - time / sweep.seconds);
      if (vibrato) {
        const width = vibrato.onset ? Math.min(1, time / vibrato.onset) : 1;
        advance *= 2 ** ((width * vibrato.cents * Math.sin(TURN * vibrato.hertz * time)) / 1200);
      }
    }
    const bent = fm ? phase + fmDepth * Math.sin(TURN * fm.ratio * phase) : phase;
    const position = (bent - Math.floor(bent)) * TABLE_SIZE;
    const index = Math.floor(position);
    const left = table[index] as number;
    samples[i] = left + ((table[index + 1] as number) - left) * (position - index);
    phase += advance;
    fmDepth *= fmFall;
  }
}

function wavetable(shape: Shape, harmonics: number): Float32Array {
  const key = `${shape}/${harmonics}`;
  const known = tables.get(key);
  if (known) return known;
  // Two spare entries let the interpolation read past the end of the cycle.
  const table = new Float32Array(TABLE_SIZE + 2);
  for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
    const strength = strengthOf(shape, harmonic);
    if (strength === 0) continue;
    for (let i = 0; i < table.length; i++) {
      table[i] = (table[i] as number) + strength * Math.sin((TURN * harmonic * i) / TABLE_SIZE);
    }
  }
  tables.set(key, table);
  return table;
}

function strengthOf(shape: Shape, harmonic: number): number {
  const odd = harmonic % 2;
  switch (shape) {
    case "sine":
      return harmonic === 1 ? 1 : 0;
    case "triangle":
      return (odd * (harmonic % 4 === 1 ? 1 : -1)) / harmonic ** 2;
    case "square":
      return odd / harmonic;
    case "saw":
      return 1 / harmonic;
    default:
      return shape[harmonic - 1] ?? 0;
  }
}
