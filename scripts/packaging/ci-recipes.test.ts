import { expect, test } from "vitest";
import { PAGE, recipe } from "./ci-recipes.js";

/** The first majors that run on Node 24. GitHub has deprecated those before. */
const OLDEST = {
  "actions/checkout": 5,
  "actions/setup-node": 5,
  "actions/upload-artifact": 6,
  "github/codeql-action/upload-sarif": 4,
};

test("each line that installs from git allows it, as npm 12 asks", () => {
  const lines = PAGE.match(/np[mx] [^`\n]*"git\+\$GRIDCADE"/g);
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.filter((line) => !line.includes(" --allow-git=root "))).toEqual([]);
});

test("no workflow uses a deprecated action", () => {
  const used = [...PAGE.matchAll(/uses: (\S+)@v(\d+)/g)];
  expect(used).not.toEqual([]);
  for (const [, action, major] of used) expect(Number(major), action).toBeGreaterThanOrEqual(OLDEST[action]);
});

test("code scanning may upload, from a private repository too, and does so when validate fails", () => {
  const { permissions, jobs } = recipe("Code scanning");
  expect(permissions).toEqual({ contents: "read", actions: "read", "security-events": "write" });
  const [validate, upload] = jobs.scan.steps.slice(-2);
  expect(upload.if).toMatch(/!cancelled\(\)/);
  expect(validate.run.split("> ")[1]).toBe(upload.with.sarif_file);
});
