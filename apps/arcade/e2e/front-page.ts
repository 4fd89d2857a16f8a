import { expect } from "../../../scripts/testing/browser.js";

export const TITLES = ["Tower Defence", "Egg Hunter", "Invaders", "Dungeon", "Editor"];

export async function linkWithPicture(page, title) {
  const link = page.getByRole("link", { name: title });
  await expect.poll(() => link.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  return link;
}
