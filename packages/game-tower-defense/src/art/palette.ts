import { material } from "@gridcade/svg-paint";

/** Every outline. A warm plum, since black looks dirty beside the grass. */
export const ink = "#35202e";
export const white = "#ffffff";
export const shadowColour = "#1f2438";

// The ground is softer than all that stands on it.
export const grass = material("#9ed15c", "#88c24f", "#6ca944");
export const turfEdge = "#4f8a3c";
export const sand = material("#f7e2ae", "#ebcb8d", "#d2a96b");
export const sea = material("#8fe0e6", "#3a9fd0", "#3190c6");
export const wild = material("#3f7a76", "#2f6166", "#234a56");
export const wildOak = material("#528a70", "#3d7066", "#2a5458");
export const forestFloor = "#1c3a45";
export const earth = material("#c79662", "#a5724a", "#7b5040");
export const crag = material("#b3a08f", "#8f7b72", "#685860");

export const foliage = material("#8bd35a", "#49a347", "#2c7548");
export const pine = material("#5fbd7c", "#2f8a62", "#205f54");
export const autumn = material("#ffd062", "#f29a38", "#c9622f");
export const wood = material("#efb970", "#c9853f", "#96562f");
export const darkWood = material("#ab6f45", "#84502f", "#5d3529");
export const stone = material("#faf1dc", "#d6c9b4", "#9f93a0");
export const granite = material("#ccd3dc", "#9aa3b6", "#6b7190");
export const iron = material("#8e97b3", "#575d7a", "#393b57");
export const steel = material("#ffffff", "#c6d4e3", "#8799bb");
export const gold = material("#fff4a8", "#ffc933", "#e08a1e");
export const copper = material("#ffc48a", "#e58a45", "#ad552f");
export const bone = material("#ffffff", "#fbf0d4", "#d6bb98");
export const snow = material("#ffffff", "#f0f8ff", "#b6d0ee");
export const smoke = material("#ffffff", "#ece6e0", "#bdb3bd");

export const red = material("#ff8f72", "#e5443d", "#a82842");
export const flame = material("#ffe066", "#ff9526", "#ee5429");
export const blue = material("#8fcbff", "#448fe8", "#315cb8");
export const ice = material("#e6fdff", "#86dcf7", "#47a0e3");
export const teal = material("#8df0d8", "#2dbba9", "#1d8088");
export const venom = material("#e6ff85", "#9de62e", "#4fae2c");
export const violet = material("#c59af7", "#8a52d6", "#5b35a0");
export const plum = material("#8f72b5", "#5d4585", "#3e2d5f");
export const pink = material("#ffd9f2", "#ff85cf", "#d14fae");
export const night = material("#7c88c0", "#485089", "#2f3260");
export const skin = material("#ffe6c7", "#ffc599", "#e28f72");
export const ogreGreen = material("#b9e078", "#79b34a", "#4a8445");
