import { expect, test } from "vitest";
import { membersOf, withNewMembers } from "./new-members.js";

const carried = (saved, before, now) => withNewMembers(saved, now, membersOf(before));

test("new members get their initial values, at any depth, and the others keep theirs", () => {
  const saved = { hero: { x: 5 } };
  expect(carried(saved, { hero: { x: 0 } }, { hero: { x: 1, fuel: 3 }, keys: new Set([1]) })).toEqual({
    hero: { x: 5, fuel: 3 },
    keys: new Set([1]),
  });
  expect(saved).toEqual({ hero: { x: 5 } });
});

test("what was deleted in play does not come back", () => {
  expect(carried({ coins: {} }, { coins: { a: 1 } }, { coins: { a: 1, b: 1 } })).toEqual({ coins: { b: 1 } });
});

test("an item takes after the one with its id; one that was born in play, after another", () => {
  const now = { bats: [1, 2].map((id) => ({ id, roost: id * 10 })) };
  expect(carried({ bats: [{ id: 2 }, { id: 7 }, { id: 8 }] }, { bats: [{ id: 1 }] }, now).bats).toEqual([
    { id: 2, roost: 20 },
    { id: 7, roost: 20 },
    { id: 8, roost: 10 },
  ]);
});
