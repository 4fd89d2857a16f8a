import { expect, test } from "vitest";
import { faultOfName, fileNameOf, freeFileName } from "./file-names.js";

test("a name is the same however it is typed", () => {
  for (const typed of ["Île", " Île ", "Île.ehm", "Île .EHM", "I\u0302le"])
    expect(fileNameOf(typed, "ehm")).toBe("Île.ehm");
});

test.each([
  ["  ", "empty"],
  [".tdl", "empty"],
  [".hidden", "character"],
  ["a/b", "character"],
  ["a\u202eb", "character"],
  ["x".repeat(97), "long"],
  ["x".repeat(96), undefined],
  ["COAST", "taken"],
  ["coast 2", undefined],
])("%j is %s", (typed, fault) => {
  expect(faultOfName(typed, "tdl", ["coast.tdl"])).toBe(fault);
});

test("a copy takes the first free number", () => {
  expect(freeFileName("more/coast.tdl", "tdl", [])).toBe("coast.tdl");
  expect(freeFileName("coast 2.tdl", "tdl", ["Coast.tdl", "coast 2.tdl"])).toBe("coast 3.tdl");
});
