import { expect, test } from "vitest";
import { Chronicle } from "./chronicle.js";

test("a die keeps what came of it on its own tick, until a jump makes it stale", () => {
  const chronicle = new Chronicle();
  const told = () => chronicle.acts.value.map(({ die, sequel }) => [die.on, ...sequel.map(({ type }) => type)]);
  chronicle.tell({ type: "die", on: "chest" });
  chronicle.tell({ type: "prize" });
  chronicle.show({ diceTaken: 1 });
  chronicle.tell({ type: "hurt" });
  chronicle.tell({ type: "die", on: "rat" });
  chronicle.show({ diceTaken: 2 });
  expect(told()).toEqual([["chest", "prize"], ["rat"]]);
  chronicle.show({ diceTaken: 30 });
  expect(told()).toEqual([]);
});
