import { expect, test } from "vitest";
import { freezeTabs, openTab } from "../testing/browser-profile.js";
import { createSettings } from "./settings.js";

async function openSettings() {
  const settings = createSettings(openTab());
  await settings.load();
  return settings;
}

test("a tab follows what another chooses", async () => {
  const [one, two] = [await openSettings(), await openSettings()];
  await one.change({ muted: true });
  await expect.poll(() => two.current.value.muted).toBe(true);
});

test("a tab that has heard nothing changes only what it is told to", async () => {
  const [one, two] = [await openSettings(), await openSettings()];
  freezeTabs();
  await one.change({ language: "fr", music: 0.1 });
  await two.change({ music: 0.2 });
  expect((await openSettings()).current.value).toMatchObject({ language: "fr", music: 0.2 });
});

test("a slider that is dragged shows each value at once, and never an earlier one", async () => {
  const settings = await openSettings();
  const shown = [];
  settings.current.subscribe(({ music }) => shown.push(music));
  await Promise.all([0.7, 0.8, 0.9].map((music) => settings.change({ music })));
  expect(shown).toEqual([0.6, 0.7, 0.8, 0.9, 0.9]);
  expect((await openSettings()).current.value.music).toBe(0.9);
});

test("damaged settings give way to the defaults, and can be changed", async () => {
  await openTab().write(["records", "settings:all", { version: 1, value: { music: "loud" } }]);
  await (await openSettings()).change({ muted: true });
  expect((await openSettings()).current.value).toEqual({ music: 0.6, effects: 0.8, muted: true, keys: {} });
});
