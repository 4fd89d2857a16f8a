import type { Surface } from "@gridcade/render-loop";
import type { Tile } from "@gridcade/tdl-parser";
import { refusalOf } from "../rules/commands.js";
import type { TowerKind, Track } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { groundAt, towerAt } from "../rules/terrain.js";
import { figureOf, NEW_TOWER, upgradeCost } from "../rules/tower-figures.js";
import { CENTRE, LAYERS } from "./layers.js";
import { towerSprite } from "./towers.js";

/** What the player is pointing at. None of it is part of the game's state. */
export interface Marks {
  readonly selected?: Tile;
  readonly hovered?: Tile;
  /** The tower being placed, on the hovered tile or else the selected one. */
  readonly placing?: TowerKind;
  /** The upgrade being weighed for the selected tower. */
  readonly weighing?: Track;
  /** A tile to point out to a beginner. */
  readonly advised?: Tile;
}

export function drawMarks(surface: Surface, state: State, marks: Marks, seconds: number): void {
  const { selected, hovered, placing, weighing, advised } = marks;
  const { numbers } = state.world;
  const spot = hovered ?? selected;
  const tower = selected && towerAt(state, selected.x, selected.y);
  if (placing && spot && groundAt(state.world, spot.x, spot.y) !== "beyond") {
    const refusal = refusalOf(state, { type: "build", tower: placing, ...spot });
    const possible = refusal === undefined || refusal === "no-gold";
    if (possible) drawRange(surface, spot, figureOf(numbers, placing, "range", 0), "#ffffff");
    surface.layer(LAYERS.air);
    const ghost = possible ? towerSprite({ kind: placing, levels: NEW_TOWER }) : "forbidden";
    surface.sprite(ghost, spot.x + CENTRE, spot.y + CENTRE, { alpha: refusal === "no-gold" ? 0.45 : 0.85 });
  } else if (tower) {
    if (weighing === "range" && upgradeCost(numbers, tower, "range") !== undefined) {
      drawRange(surface, tower, figureOf(numbers, tower.kind, "range", tower.levels.range + 1), "#ffc933");
    }
    drawRange(surface, tower, figureOf(numbers, tower.kind, "range", tower.levels.range), "#ffffff");
  }

  surface.layer(LAYERS.marks);
  if (hovered && groundAt(state.world, hovered.x, hovered.y) === "grass")
    surface.rect(hovered.x, hovered.y, 1, 1, "#ffffff38");
  surface.layer(LAYERS.air);
  if (selected) surface.sprite("cursor", selected.x + CENTRE, selected.y + CENTRE);
  if (advised) drawPointer(surface, advised, towerAt(state, advised.x, advised.y) ? 0.5 : 0, seconds);
}

function drawPointer(surface: Surface, { x, y }: Tile, height: number, seconds: number): void {
  surface.layer(LAYERS.marks);
  surface.circle(x + CENTRE, y + CENTRE, 0.42, "#ffc933", { alpha: 0.35 });
  surface.circle(x + CENTRE, y + CENTRE, 0.42, "#fff4a8", { lineWidth: 0.06 });
  surface.layer(LAYERS.text);
  surface.sprite("pointer", x + CENTRE, y - height - 0.18 * Math.abs(Math.sin(seconds * 4)), { scale: 1.7 });
}

function drawRange(surface: Surface, { x, y }: Tile, range: number, color: string): void {
  surface.layer(LAYERS.marks);
  surface.circle(x + CENTRE, y + CENTRE, range, color, { alpha: 0.17 });
  surface.circle(x + CENTRE, y + CENTRE, range, color, { alpha: 0.9, lineWidth: 0.04 });
}
