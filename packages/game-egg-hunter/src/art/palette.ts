/** One colour as it looks in the sun, in the open, in the shade, and as its own outline. */
export interface Tone {
  readonly light: string;
  readonly base: string;
  readonly shade: string;
  readonly line: string;
}

export const white = "#ffffff";
/** The darkest colour in the game, kept for eyes so that faces are seen first. */
export const plum = "#43305e";
export const blush = "#ff8fae";
/** Shadows are blue, not grey, so that they stay clean on grass, sand and snow alike. */
export const dusk = "#3d4a86";
export const sunlight = "#ffe27a";
export const seaBlue = "#68c5dc";

export const cream: Tone = { light: white, base: "#fff8e8", shade: "#f1dcc0", line: "#a8765a" };
export const snow: Tone = { light: white, base: white, shade: "#d6e3f8", line: "#7488c0" };
export const butter: Tone = { light: "#fff5b8", base: "#ffdf66", shade: "#f7bd48", line: "#b47429" };
export const straw: Tone = { light: "#fff0b8", base: "#f8d77e", shade: "#e5b258", line: "#a9712f" };
export const apricot: Tone = { light: "#ffd08a", base: "#ffa94f", shade: "#f08a3e", line: "#b0552b" };
export const coral: Tone = { light: "#ffb5a1", base: "#fb8272", shade: "#e4626a", line: "#a03e52" };
export const rose: Tone = { light: "#ffe9f0", base: "#ffbcd3", shade: "#f496bb", line: "#b9588a" };
export const lilac: Tone = { light: "#e9dcff", base: "#c8adfa", shade: "#a98be9", line: "#6649ad" };
export const sky: Tone = { light: "#dcf5ff", base: "#9cdafa", shade: "#76b8ee", line: "#4276b5" };
export const teal: Tone = { light: "#a0ecd9", base: "#56cbb8", shade: "#39aaa6", line: "#22707b" };
export const leaf: Tone = { light: "#b8ea8b", base: "#7ecb6c", shade: "#5bb06a", line: "#367c56" };
export const moss: Tone = { light: "#86d078", base: "#5fb56c", shade: "#479c68", line: "#367c56" };
export const pine: Tone = { light: "#86d2b0", base: "#55b096", shade: "#3f918b", line: "#2a6670" };
export const wood: Tone = { light: "#f7d5a2", base: "#e5b27a", shade: "#cc9161", line: "#8d5a40" };
export const bark: Tone = { light: "#d6a27a", base: "#b9825f", shade: "#9b6752", line: "#70463e" };
export const stone: Tone = { light: "#ebe9f4", base: "#c6c4da", shade: "#a3a2c4", line: "#696894" };
