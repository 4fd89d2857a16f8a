import type { Help } from "@gridcade/game-kit";
import { POINTS } from "@gridcade/game-tower-defense/rules";
import { Icon } from "./icons.js";
import { words } from "./words/index.js";

const ICONS = {
  build: "tower-bomb-0",
  upgrade: "icon-damage",
  call: "icon-horn",
  undo: "icon-hammer",
  spells: "icon-meteor",
  hard: "gear-shield",
  stars: "icon-star",
} as const;

export function help(): Help {
  const { goal, points, score, touch } = words().help;
  const topics = Object.keys(ICONS) as (keyof typeof ICONS)[];
  return {
    goal,
    touch,
    points: [
      ...topics.map((topic) => ({ icon: <Icon name={ICONS[topic]} />, ...points[topic] })),
      { icon: <Icon name="icon-trophy" />, title: words().score, text: score(POINTS.kill, POINTS.wave, POINTS.life) },
    ],
  };
}
