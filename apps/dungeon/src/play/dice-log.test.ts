import { expect, test } from "vitest";
import { DiceLog } from "./dice-log.js";

test("a die keeps what came of it on its own tick, until a jump makes it stale", () => {
  const diceLog = new DiceLog();
  const told = () => diceLog.acts.value.map(({ die, sequel }) => [die.on, ...sequel.map(({ type }) => type)]);
  diceLog.tell({ type: "die", on: "chest" });
  diceLog.tell({ type: "prize" });
  diceLog.show({ diceTaken: 1 });
  diceLog.tell({ type: "hurt" });
  diceLog.tell({ type: "die", on: "rat" });
  diceLog.show({ diceTaken: 2 });
  expect(told()).toEqual([["chest", "prize"], ["rat"]]);
  diceLog.show({ diceTaken: 30 });
  expect(told()).toEqual([]);
});
