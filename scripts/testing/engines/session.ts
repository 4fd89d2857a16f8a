import type { ChildProcess } from "node:child_process";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import { printedBy } from "../servers.js";

/** Opens a browser through a driver that was just started. Given its address, Selenium looks for and downloads nothing. */
export async function openSession(server: ChildProcess, port: number, capabilities: object): Promise<WebDriver> {
  const url = `http://127.0.0.1:${port}`;
  const printed = printedBy(server);
  const listening = (): Promise<void> =>
    expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000, intervals: [100] });
  // A pattern that never matches: this rejects, with what the driver said, if it ends.
  await Promise.race([listening(), printed.match(/(?!)/)]);
  const builder = new Builder().disableEnvironmentOverrides().usingServer(url).withCapabilities(capabilities);
  const driver = await builder.build().catch((error: Error) => {
    throw new Error(`The browser did not start: ${error.message}\n${printed.text()}`);
  });
  await driver.manage().setTimeouts({ script: 200_000 });
  return driver;
}
