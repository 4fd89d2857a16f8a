export const button = (page, name) => page.getByRole("button", { name });
export const count = (page, icon) => page.locator(`.count.${icon} b`);
export const pick = (page, name, bytes) =>
  page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name, mimeType: "application/zip", buffer: Buffer.from(bytes) });
