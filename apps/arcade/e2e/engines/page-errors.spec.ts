import { takeErrors } from "../../../../scripts/testing/engines/page-script.js";
import { expect, test } from "../../../../scripts/testing/engines/test.js";

test("what a page throws or rejects is noticed, even after a reload", async ({ tab }) => {
  await tab.evaluate(async () => {
    const text = `Promise.reject(new Error("rejected")); throw new Error("thrown");`;
    const rejected = new Promise((resolve) => window.addEventListener("unhandledrejection", resolve));
    document.head.append(Object.assign(document.createElement("script"), { text }));
    await rejected;
  });
  await tab.driver.navigate().refresh();
  expect(String(await tab.evaluate(takeErrors))).toMatch(/thrown.*rejected/s);
});
