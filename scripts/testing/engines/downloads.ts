import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Tab } from "./tab.js";

/** Firefox holds the name with an empty file, until the download is whole. */
export async function savedDownload(path: string, start: () => Promise<void>): Promise<Buffer> {
  await start();
  await expect.poll(() => existsSync(path) && statSync(path).size).toBeTruthy();
  const bytes = readFileSync(path);
  rmSync(path);
  return bytes;
}

/** Runs in the page: keeps the address of the link that would download this file. */
function catchLink(name: string): void {
  const { prototype } = HTMLAnchorElement;
  prototype.click = function () {
    if (this.download === name) document.body.dataset.download = this.href;
    else HTMLElement.prototype.click.call(this);
  };
  delete document.body.dataset.download;
}

/** MiniBrowser asks where to save, in a dialog that WebDriver cannot reach. So the file is read from its link. */
export async function caughtDownload(tab: Tab, name: string, start: () => Promise<void>): Promise<Buffer> {
  await tab.evaluate(catchLink, name);
  await start();
  const link = (): Promise<string | null> => tab.read("body", "data-download");
  await expect.poll(link).toBeTruthy();
  const read = async (url: string): Promise<number[]> => [...new Uint8Array(await (await fetch(url)).arrayBuffer())];
  return Buffer.from(await tab.evaluate(read, String(await link())));
}
