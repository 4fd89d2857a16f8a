import { distance, hearersOf } from "../rules/index.js";
import { centreOf, centreOfIndex, type Frame, inSight, LAYERS } from "./frame.js";
import { drawnAt, monsterAt } from "./positions.js";

function drawGoals({ surface, view, marks, sway }: Frame): void {
  const goals = view.creatures.flatMap(({ id, goal, below }) =>
    goal && !below && marks.selected?.includes(id) ? [goal.y * view.width + goal.x] : [],
  );
  for (const cell of new Set(goals)) {
    const foot = centreOfIndex(view, cell);
    const reached = view.creatures.some(({ x, y, below }) => !below && y * view.width + x === cell);
    if (!reached && inSight(surface, foot))
      surface.sprite("flag", foot.x + 0.2, foot.y + 0.3, { rotation: 0.05 * Math.sin(sway * 4) });
  }
}

/** The cells where the card may go, as patches of light on the ground. A tile's mask says which of its sides are edges. */
export function drawSites({ surface, view, marks, sway }: Frame): void {
  const legal = new Set(marks.legal);
  surface.layer(LAYERS.light);
  for (const cell of legal) {
    const centre = centreOfIndex(view, cell);
    if (!inSight(surface, centre)) continue;
    const mask = [-view.width, 1, view.width, -1].reduce(
      (sum, side, i) => sum + (legal.has(cell + side) ? 0 : 1 << i),
      0,
    );
    surface.sprite(`legal-${mask}`, centre.x, centre.y, { alpha: 0.88 + 0.12 * Math.sin(sway * 4) });
  }
}

function drawKnock({ surface, view, marks: { hover }, fraction, signScale }: Frame): void {
  if (!hover) return;
  const { monsters, creatures } = hearersOf(view, hover);
  const places = [
    ...view.monsters.filter(({ id }) => monsters.includes(id)).map((each) => monsterAt(view, each, fraction)),
    ...view.creatures.filter(({ id }) => creatures.includes(id)).map((each) => drawnAt(each, fraction)),
  ];
  surface.sprite("icon-knock", hover.x + 0.5, hover.y + 0.5, { scale: 0.85, alpha: 0.85 });
  for (const { x, y } of places) surface.sprite("startled", x, y - 0.7, { scale: 0.5 * signScale });
}

export function drawMarks(frame: Frame): void {
  const { surface, view, marks, sway, signScale } = frame;
  const { legal, card, hover, lasso, pointer, camera } = marks;
  surface.layer(LAYERS.marks);
  drawGoals(frame);
  if (marks.knock) drawKnock(frame);

  if (hover) {
    const { x, y } = centreOf(hover);
    const allowed = legal?.includes(hover.y * view.width + hover.x) ?? true;
    if (card) surface.sprite(`card-${card}`, x, y, { scale: 0.85, alpha: allowed ? 0.85 : 0.4 });
    if (card && !allowed) surface.sprite("refused", x + 0.28, y + 0.28, { scale: 0.5 });
    surface.sprite("cursor", x, y, { alpha: 0.9 });
  }

  surface.layer(LAYERS.effects);
  if (pointer) {
    const monster = view.monsters.find((each) => distance(each, pointer) === 0);
    const { x, y } = monster ? monsterAt(view, monster, frame.fraction) : centreOf(pointer);
    surface.sprite("pointer", x, y - 0.45 - 0.25 * Math.abs(Math.sin(sway * 4)), { scale: signScale });
  }
  if (lasso) {
    const { x, y, width, height } = lasso;
    surface.rect(x, y, width, height, "#ffffff", { alpha: 0.14 });
    surface.rect(x, y, width, height, "#ffffff", { lineWidth: 2 / camera.zoom });
  }
}
