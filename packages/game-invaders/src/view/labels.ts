import type { Surface } from "@gridcade/render-loop";
import type { Point } from "../rules/arcade/state.js";
import { BACKGROUND } from "./backdrop.js";

const STYLES = {
  plain: { size: 13, color: "#fff4b8" },
  prize: { size: 19, color: "#ffb830" },
  combo: { size: 24, color: "#3fe0ff" },
  loss: { size: 24, color: "#ff5468" },
};
const LETTERING = { outline: BACKGROUND, font: "Fredoka, sans-serif", align: "center" } as const;
const SECONDS = 0.8;
const RISE = 14;
/** Two labels nearer than this would be printed over each other. */
const ROOM = { across: 56, down: 32 };
/** A multiplier stands clear of the points of the kill that raised it. */
const ABOVE = 48;

interface Label extends Point {
  readonly sign: "+" | "×";
  readonly value: number;
  readonly style: keyof typeof STYLES;
  born?: number;
}

/** The numbers that float up from a kill. */
interface Labels {
  /** Points that would overlap others are added to them. */
  points(at: Point, points: number, isPrize?: boolean): void;
  /** It replaces the one before. */
  multiplier(at: Point, multiplier: number): void;
  draw(surface: Surface): void;
}

export function createLabels(): Labels {
  let labels: Label[] = [];
  return {
    points({ x, y }, points, isPrize = false) {
      const near = labels.filter(
        (label) => label.sign === "+" && Math.abs(label.x - x) < ROOM.across && Math.abs(label.y - y) < ROOM.down,
      );
      const value = near.reduce((sum, label) => sum + label.value, points);
      const style = isPrize || near.some((label) => label.style === "prize") ? "prize" : "plain";
      labels = [...labels.filter((label) => !near.includes(label)), { x, y, sign: "+", value, style }];
    },

    multiplier({ x, y }, value) {
      labels = labels.filter(({ sign }) => sign !== "×");
      labels.push({ x, y: y - ABOVE, sign: "×", value, style: value > 1 ? "combo" : "loss" });
    },

    draw(surface) {
      labels = labels.filter((label) => {
        label.born ??= surface.time;
        const progress = (surface.time - label.born) / SECONDS;
        // It is negative after a rewind.
        if (progress < 0 || progress >= 1) return false;
        const { sign, value, x, y, style } = label;
        const alpha = Math.min(1, 3 * (1 - progress));
        surface.text(`${sign}${value}`, x, y - RISE * progress, { ...LETTERING, ...STYLES[style], alpha });
        return true;
      });
    },
  };
}
