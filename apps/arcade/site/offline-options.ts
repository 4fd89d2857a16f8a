import type { OfflineOptions } from "@gridcade/game-kit/vite";

const APPS = {
  "tower-defense": "Tower Defence",
  "egg-hunter": "Egg Hunter",
  invaders: "Invaders",
  dungeon: "Dungeon",
  editor: "Editor",
};

export const OFFLINE: OfflineOptions = {
  name: "Gridcade",
  icon: "icon.svg",
  shortcuts: Object.entries(APPS).map(([folder, name]) => ({ name, url: `${folder}/`, icon: `../${folder}/icon.svg` })),
  manifest: { description: "Four small games and their level editor.", categories: ["games"] },
};
