import { frameBoard } from "@gridcade/game-tower-defense/view";
import { layoutBoard, parseTdl } from "@gridcade/tdl-parser";

export const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const lineOf = (page, field) => page.locator(".cm-line", { hasText: new RegExp(`^${field}`, "i") });

/** Where tiles are on the screen, counted from the path's start, with the board framed as it is now. */
export async function tilesOn(page) {
  const board = layoutBoard(parseTdl(await textOf(page)).level);
  const box = await page.locator(".level-board canvas").boundingBox();
  const { x, y, zoom } = frameBoard(board, { width: Math.round(box.width), height: Math.round(box.height) - 56 }, 8);
  return (column, row) => [
    box.x + box.width / 2 + (board.start.x + column + 0.5 - x) * zoom,
    box.y + box.height / 2 + (board.start.y + row + 0.5 - y) * zoom,
  ];
}

export async function dragMouse(page, from, ...through) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of through) await page.mouse.move(...point, { steps: 3 });
  await page.mouse.up();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
