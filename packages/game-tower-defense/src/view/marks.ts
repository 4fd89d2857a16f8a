import type { Surface } from "@gridcade/render-loop";
import type { Tile } from "@gridcade/tdl-parser";
import { refusalOf } from "../rules/commands.js";
import type { Spell, TowerKind, Track } from "../rules/numbers.js";
import type { State } from "../rules/state.js";
import { groundAt, towerAt } from "../rules/terrain.js";
import { figureOf, NEW_TOWER, upgradeCost } from "../rules/tower-figures.js";
import { CENTRE, LAYERS } from "./layers.js";
import { towerSprite } from "./towers.js";

const SPELL_COLOURS: Record<Spell, string> = { meteor: "#ff9526", frost: "#86dcf7" };

/** What the player is pointing at. None of it is part of the game's state. */
export interface Marks {
  readonly selected?: Tile;
  readonly hovered?: Tile;
  /** The tower being placed, on the hovered tile or else the selected one. */
  readonly placing?: TowerKind;
  /** The spell being aimed, in the same way. */
  readonly casting?: Spell;
  /** The upgrade being weighed for the selected tower. */
  readonly weighing?: Track;
  /** A tile to point out to a beginner. */
  readonly advised?: Tile;
}

export function drawMarks(surface: Surface, state: State, marks: Marks, seconds: number): void {
  const { selected, hovered, placing, casting, weighing, advised } = marks;
  const { numbers } = state.world;
  const spot = hovered ?? selected;
  const tower = selected && towerAt(state, selected.x, selected.y);
  if (casting && spot) {
    drawRange(surface, spot, state.world.spells?.[casting]?.radius ?? 0, SPELL_COLOURS[casting]);
    surface.layer(LAYERS.air);
    surface.sprite(`icon-${casting}`, spot.x + CENTRE, spot.y + CENTRE, { alpha: 0.7, scale: 0.8 });
  } else if (placing && spot && groundAt(state.world, spot.x, spot.y) !== "beyond") {
    const refusal = refusalOf(state, { type: "build", tower: placing, ...spot });
    const possible = refusal === undefined || refusal === "no-gold";
    if (possible) drawRange(surface, spot, figureOf(numbers, placing, "range", 0), "#ffffff");
    surface.layer(LAYERS.air);
    if (possible) drawPlan(surface, spot, placing, refusal === undefined);
    else surface.sprite("forbidden", spot.x + CENTRE, spot.y + CENTRE, { alpha: 0.85 });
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

/** A tower that is not built yet: faint, off the ground, and under a hammer, or a struck coin if it cannot be paid. */
function drawPlan(surface: Surface, tile: Tile, kind: TowerKind, affordable: boolean): void {
  const [x, y] = [tile.x + CENTRE, tile.y + CENTRE];
  surface.rect(tile.x, tile.y, 1, 1, affordable ? "#448fe8" : "#a82842", { alpha: 0.6 });
  const tint = affordable ? "#b6e2ff" : "#9aa3b6";
  surface.sprite(towerSprite({ kind, levels: NEW_TOWER }), x, y - 0.12, { alpha: 0.55, tint });
  surface.layer(LAYERS.gauges);
  surface.sprite(affordable ? "icon-hammer" : "icon-coin", x + 0.45, y - 0.55, { scale: 1.1 });
  if (!affordable) surface.sprite("forbidden", x + 0.7, y - 0.35, { scale: 0.9 });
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
