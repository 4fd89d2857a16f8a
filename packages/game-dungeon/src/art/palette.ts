import { material } from "@gridcade/svg-paint";

/** Every outline. */
export const ink = "#1b1224";
export const white = "#ffffff";
/** What hides the unknown. The view's background is the same, so that the map has no edge. */
export const darkness = "#0a0812";

// The creatures are warm and bright, and the monsters cold, on a ground that is duller than both.
export const bruteSkin = material("#ffb184", "#f2764b", "#bd4740");
export const tinkerSkin = material("#a9f7dc", "#45d0b0", "#23928f");
export const gluttonSkin = material("#fff3ad", "#ffd04d", "#e5932f");
export const fur = material("#b9aec4", "#8a7f9c", "#5c5373");
export const ooze = material("#d5ff8a", "#7fd63c", "#3f9a3c");
export const chitin = material("#a583dd", "#6c4aab", "#432d75");
export const ogreSkin = material("#a3bdd9", "#6c8bb5", "#475a8a");

export const wood = material("#e2a866", "#b87740", "#84492f");
export const darkWood = material("#9c6642", "#74452e", "#4f2c27");
export const straw = material("#e8cf8a", "#bf9c55", "#86653c");
export const rock = material("#d4cdd0", "#a098a6", "#6c6480");
export const iron = material("#a3abc4", "#6a7190", "#434763");
export const steel = material("#ffffff", "#c9d6e6", "#8798b8");
export const gold = material("#fff6b0", "#ffc933", "#dd8a1c");
export const bone = material("#ffffff", "#f5ecd4", "#c4ad92");
export const meat = material("#f5a869", "#cf6a36", "#96402c");
export const red = material("#ff9a85", "#ee4448", "#ab2446");
export const flame = material("#fff0a0", "#ffa52e", "#f05a28");
export const blue = material("#a5d6ff", "#529cf2", "#3560c0");
export const spirit = material("#ffffff", "#c4f3ff", "#79c4ee");
export const green = material("#b4f58c", "#52c75a", "#2a8c50");
export const violet = material("#e0b8ff", "#ad6df0", "#7440bd");
export const pink = material("#ffdbe6", "#ff93b4", "#d85c90");
export const smoke = material("#ffffff", "#e2dce4", "#aca2ba");
