import { expect, test } from "vitest";
import * as z from "zod";
import { openTab } from "../testing/browser-profile.js";
import { defineRecords } from "./records.js";

const scoresIn = (database = openTab()) => defineRecords(database, { kind: "score", schema: z.number() });

test("a damaged record harms no other, and a newer one is neither read nor changed", async () => {
  const [database, newer] = [openTab(), { version: 2, value: 9 }];
  await database.write(["records", "score:damaged", { version: 1, value: "?" }], ["records", "score:newer", newer]);
  const scores = scoresIn(database);
  scores.put("good", 5);
  scores.put("newer", 1);
  scores.update("newer", () => 2);
  scores.delete("newer");
  expect(await scores.all()).toEqual(new Map([["good", 5]]));
  expect(await database.read("records", "score:newer")).toEqual(newer);
});

test("a record whose version is no number is damaged, not newer", async () => {
  const database = openTab();
  await database.write(["records", "score:a", { version: { toString: 0 }, value: 1 }]);
  const scores = scoresIn(database);
  expect(await scores.get("a")).toBeUndefined();
  await scores.put("a", 2);
  expect(await scores.get("a")).toBe(2);
});

test("updates from two tabs at once all count", async () => {
  const tabs = [scoresIn(), scoresIn()];
  await Promise.all([...tabs, ...tabs, ...tabs].map((tab) => tab.update("a", (count = 0) => count + 1)));
  expect(await tabs[0].get("a")).toBe(6);
});

test("an update sees its own record alone, and deletes it by giving nothing", async () => {
  const scores = scoresIn();
  await scores.put("ab", 7);
  expect(await scores.update("a", (count = 0) => count + 1)).toBe(1);
  await scores.update("a", () => undefined);
  expect(await scores.all()).toEqual(new Map([["ab", 7]]));
});

test("an update may change its record in place", async () => {
  const lists = defineRecords(openTab(), { kind: "list" });
  await lists.put("a", [1, 2]);
  await lists.update("a", (list) => list.reverse());
  expect(await lists.get("a")).toEqual([2, 1]);
});

test("an update that throws changes nothing, and holds up no later one", async () => {
  const database = openTab();
  const scores = scoresIn(database);
  await scores.put("a", 1);
  await expect(scores.update("a", () => JSON.parse("?"))).rejects.toThrow(SyntaxError);
  expect(await scores.update("a", (count) => count + 1)).toBe(2);
  expect(database.failed.value).toBe(false);
});
