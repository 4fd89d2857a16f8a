import { expect } from "@playwright/test";

export const button = (page, name) => page.getByRole("button", { name });
export const count = (page, icon) => page.locator(`.count.${icon} b`);
export const pick = (page, name, bytes) =>
  page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });

/** Waits out the count of three that follows a pause. */
export async function countedIn(page) {
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator(".count-in")).toBeEmpty();
}
