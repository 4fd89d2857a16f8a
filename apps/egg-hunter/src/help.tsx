import type { Help } from "@gridcade/game-kit";
import { Icon } from "./icons.js";
import { words } from "./words/index.js";

export function help(): Help {
  const { goal, points, touch } = words().help;
  return {
    goal,
    touch,
    points: Object.entries(points).map(([icon, [title = "", text = ""]]) => ({
      icon: <Icon name={`icon-${icon}`} />,
      title,
      text,
    })),
  };
}
