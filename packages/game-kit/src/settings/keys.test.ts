import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { freezeTabs, openTab } from "../testing/browser-profile.js";
import { en } from "../words/en.js";
import { defineKeys } from "./keys.js";
import { createSettings } from "./settings.js";

const defaults = { left: ["ArrowLeft", "KeyA"], jump: ["Space", "PadA"], aim: ["Pointer"] };

async function openKeys(name = "bumble") {
  const settings = createSettings(openTab());
  await settings.load();
  return defineKeys({ name, settings, words: () => en, replaying: signal(false) }, { defaults });
}

test("a new key takes the place of an action's keys, and leaves its gamepad button", async () => {
  await (await openKeys()).rebind("jump", "j", "KeyJ");
  const keys = await openKeys();
  expect(keys.bindings()).toEqual({ ...defaults, jump: ["j", "PadA"] });
  expect(["left", "jump", "aim"].map(keys.label)).toEqual(["←", "J", "Click"]);
  expect(Object.keys(keys.labels())).toEqual(["left", "jump"]);
});

test("the action that had the key, by its letter or its place, takes the one that is freed", async () => {
  const keys = await openKeys();
  await keys.rebind("jump", "q", "KeyA");
  expect(keys.bindings()).toMatchObject({ left: ["ArrowLeft", "Space"], jump: ["q", "PadA"] });
});

test("tabs that have heard nothing of each other keep each other's keys, and a reset is for one game", async () => {
  const [one, two, other] = [await openKeys(), await openKeys(), await openKeys("other")];
  freezeTabs();
  await Promise.all([one.rebind("jump", "j"), two.rebind("left", "l"), other.rebind("jump", "o")]);
  expect((await openKeys()).bindings()).toMatchObject({ left: ["l"], jump: ["j", "PadA"] });
  await one.reset();
  expect([(await openKeys()).bindings(), (await openKeys("other")).label("jump")]).toEqual([defaults, "O"]);
});

test("a stored key that does not exist is passed over", async () => {
  await createSettings(openTab()).change({ keys: { bumble: { jump: ["Spcae", "PadA"], gone: ["g"] } } });
  expect((await openKeys()).bindings()).toEqual({ ...defaults, jump: ["PadA"] });
});
