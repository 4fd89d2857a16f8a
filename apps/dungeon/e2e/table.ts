import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dungeon, legalCells, TRAPPER, viewFor } from "@gridcade/game-dungeon/rules";
import { expect, PHONE } from "../../../scripts/testing/browser.js";
import { ROOT } from "../../../scripts/testing/outside-project.js";
import { startHost } from "../../../scripts/testing/servers.js";

/** With no GPU, a frame costs by the pixel. */
export const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
export const SMALL_DESK = { viewport: { width: 720, height: 600 } };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const dice = (page) => page.locator(".dice li").evaluateAll((all) => all.map((die) => Number(die.ariaLabel)));

const REPLAY = join(ROOT, "fixtures/replays/dungeon-v1.replay.json");

/** From the title; and skips to just before its first die, which comes after 20 s. */
export async function openReplay(page) {
  await page.locator("input[type=file]").setInputFiles(REPLAY);
  await page.getByRole("slider").fill("197");
}

export async function dropReplay(page) {
  const text = readFileSync(REPLAY, "utf8");
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "dropped.replay.json"));
    return transfer;
  }, text);
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** A host that serves the same build as the other tests play. */
export async function serveRooms(flags = {}) {
  const host = await startHost({ page: process.env.GRIDCADE_SITE ?? join(ROOT, "apps/arcade/dist"), ...flags });
  return { ...host, url: `${host.url}dungeon/` };
}

export async function openRoom(page, how) {
  await button(page, "Open a room")[how]();
  return page
    .getByLabel("Room code")
    .filter({ hasText: /^[A-Z]{5}$/ })
    .innerText();
}

/** How a match starts, which tells a test where to press. */
export const opening = (setup, seed) =>
  viewFor(dungeon.init({ trapper: true, lesson: false, ...setup }, seed, 1), TRAPPER);

/** Where a cell is on a page that shows the whole floor. */
export async function pointOf(page, floor, { x, y }) {
  const box = await page.locator(".field canvas").boundingBox();
  const zoom = Math.min(box.width / floor.width, box.height / floor.height);
  return [
    box.x + box.width / 2 + (x + 0.5 - floor.width / 2) * zoom,
    box.y + box.height / 2 + (y + 0.5 - floor.height / 2) * zoom,
  ];
}

export const tapCell = async (page, floor, cell) => page.touchscreen.tap(...(await pointOf(page, floor, cell)));
export const clickCell = async (page, floor, cell) => page.mouse.click(...(await pointOf(page, floor, cell)));

/** Takes up the first card in the hand, and gives the legal cell for it that is furthest from the flock. */
export async function takeCard(page, floor, how) {
  const first = page.locator("button.card").first();
  await first[how]();
  await expect(first).toHaveAttribute("aria-pressed", "true");
  const cells = legalCells(floor, (await first.innerText()).trim().toLowerCase());
  const [creature] = floor.creatures;
  const away = ({ x, y }) => Math.abs(x - creature.x) + Math.abs(y - creature.y);
  const inView = cells.map((cell) => ({ x: cell % floor.width, y: Math.floor(cell / floor.width) }));
  // The advice and the buttons at the edges let presses through, but a finger would not go there.
  return inView.filter(({ x, y }) => x < floor.width - 5 || y > 8).sort((a, b) => away(b) - away(a))[0];
}
