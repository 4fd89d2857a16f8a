import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** Fails if axe finds a serious or critical fault in what the page now shows. `screen` names it in the failure. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  // Colours are measured, so whatever fades in must have arrived.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== "running" || one.effect?.getComputedTiming().endTime === Infinity),
  );
  await page.evaluate(`if (!globalThis.axe) { ${axe.source} }`);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect.soft(faults, `axe, on ${screen}`).toEqual([]);
}
