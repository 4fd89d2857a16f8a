import type { Envelope, Instrument, Layer } from "@gridcade/asset-build/sources";

/** Starts at once and dies away in `decay` seconds. */
export function ping(decay: number): Envelope {
  return { attack: 0.002, decay, release: 0.03 };
}

/** A layer between two quieter copies, a little sharp and a little flat: their beating is the analogue shimmer. */
function detuned(layer: Layer, spread: number): Instrument {
  return [layer, { ...layer, ratio: 1 + spread, gain: 0.45 }, { ...layer, ratio: 1 - 0.8 * spread, gain: 0.45 }];
}

export const pulseLead: Instrument = [
  {
    wave: "square",
    envelope: { attack: 0.006, decay: 0.3, sustain: 0.55, release: 0.09 },
    filter: { pass: "low", hertz: 1100, swell: 2200, resonance: 1.2 },
    vibrato: { hertz: 5.6, cents: 14, onset: 0.35 },
  },
];

export const sawLead: Instrument = detuned(
  {
    wave: "saw",
    envelope: { attack: 0.012, decay: 0.4, sustain: 0.75, release: 0.14 },
    filter: { pass: "low", hertz: 1400, swell: 2800 },
    vibrato: { hertz: 5.2, cents: 12, onset: 0.4 },
  },
  0.005,
);

export const glass: Instrument = [
  { wave: "sine", envelope: { attack: 0.003, decay: 1.2, release: 0.3 }, fm: { ratio: 3, depth: 1.3, decay: 0.4 } },
];

export const sequencer: Instrument = [
  { wave: "saw", envelope: ping(0.17), filter: { pass: "low", hertz: 600, swell: 3000, resonance: 2 } },
];

export const pad: Instrument = detuned(
  { wave: "saw", envelope: { attack: 0.25, release: 0.4 }, filter: { pass: "low", hertz: 600, swell: 800 } },
  0.007,
);

const bassEnvelope: Envelope = { attack: 0.003, decay: 0.16, sustain: 0.45, release: 0.025 };

/** The saw carries the line on a phone's speaker, which cannot play the sine. */
export const bass: Instrument = [
  { wave: "saw", envelope: bassEnvelope, filter: { pass: "low", hertz: 240, swell: 1300, resonance: 1.6 } },
  { wave: "sine", envelope: bassEnvelope, gain: 0.35 },
];

export const kick: Instrument = [
  { wave: [1, 0.2], hertz: 54, seconds: 0.18, envelope: ping(0.24), sweep: { from: 3.6, seconds: 0.05 } },
  { wave: "noise", seconds: 0.02, gain: 0.3, envelope: ping(0.015), filter: { pass: "band", hertz: 2600 } },
];

export const snare: Instrument = [
  { wave: "noise", seconds: 0.18, envelope: ping(0.2), filter: { pass: "band", hertz: 2400, resonance: 0.6 } },
  { wave: "triangle", hertz: 190, seconds: 0.1, gain: 0.5, envelope: ping(0.1), sweep: { from: 1.6, seconds: 0.03 } },
];

export const hat: Instrument = [{ wave: "noise", envelope: ping(0.07), filter: { pass: "high", hertz: 7200 } }];

export const crash: Instrument = [{ wave: "noise", envelope: ping(1.7), filter: { pass: "high", hertz: 4600 } }];
