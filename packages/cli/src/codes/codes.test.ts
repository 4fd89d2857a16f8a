import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkLevel } from "@gridcade/game-tower-defense/check";
import { expect, test } from "vitest";
import { ROOT } from "../../../../scripts/testing/outside-project.js";
import { PORTABLE_SEVERITIES as FOR_MAPS } from "../../../game-egg-hunter/src/check/portable.js";
import { PORTABLE_SEVERITIES as FOR_LEVELS } from "../../../game-tower-defense/src/check/portable.js";
import { FILE_CODES } from "./file-codes.js";
import { GAME_CODES } from "./game-codes.js";
import { CODES, explanation } from "./index.js";
import { LEVEL_CODES } from "./level-codes.js";
import { MAP_CODES } from "./map-codes.js";
import { TILE_MAP_CODES } from "./tile-map-codes.js";

function found(lines, portable) {
  const given = (line) => new RegExp(`^${line.split("=")[0]}`, "im").test(lines);
  const rest = ["LIFE=20", "MONEY=100", "PATH=4R", "WAVES=[(1,1)]"].filter((line) => !given(line));
  const hasMusic = (path) => path === "music/theme.wav";
  return checkLevel([lines, ...rest].join("\n"), { portable, hasMusic }).diagnostics.map(({ code, severity }) => [
    code,
    severity,
  ]);
}

test.each(Object.entries(CODES).filter(([, { example }]) => example))(
  "the example of %s holds",
  (code, { kind, example }) => {
    expect(found(example[0], kind === "portable")).toEqual([[code, kind === "warning" ? kind : "error"]]);
    expect(found(example[1], kind === "portable")).toEqual([]);
  },
);

test("every code that a reader or a check can give has an entry", () => {
  const folders = [
    "tdl-parser/src",
    "eggmap/src",
    "tilemap/src",
    "diagnostics/src",
    "game-tower-defense/src/check",
    "game-egg-hunter/src/check",
    "cli/src/files",
    "cli/src/game",
    "cli/src/picture",
  ];
  const source = folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, "packages", folder), { recursive: true }).map((file) =>
        join(ROOT, "packages", folder, file),
      ),
    )
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const given = [
    ...source.matchAll(
      /(?:\b(?:error|warn|Damage|refusal|Refusal|PictureFault)\([^"`;]*|code: )"([a-z]+(?:-[a-z]+)+)"/g,
    ),
  ].map((match) => match[1]);
  expect(given.length).toBeGreaterThan(60);
  expect(Object.keys({ ...CODES, ...GAME_CODES })).toEqual(expect.arrayContaining(given));
  const portable = Object.keys(CODES).filter((code) => CODES[code].kind === "portable");
  expect(portable.sort()).toEqual(Object.keys({ ...FOR_LEVELS, ...FOR_MAPS }).sort());
});

test("docs/diagnostics.md says what `gridcade explain` says", async () => {
  const section = (title, codes) => [
    `## ${title}`,
    ...Object.entries(codes).map(([code, entry]) => `### ${code}\n\n${explanation(entry)}`),
  ];
  const page = [
    "# Diagnostics",
    "<!-- Written from packages/cli/src/codes/ by `pnpm test:unit codes --update`. -->",
    "Every code of `gridcade validate`, `fmt`, `render` and `check`, and of a game that `--game` names; `gridcade explain <code>` prints the same. Codes are stable. A warning about a level or a map, or a finding of `--portable`, can be given another severity in the [config file](cli.md#the-config-file), and is looked for once a file has no error of format.",
    ...section("Levels", LEVEL_CODES),
    ...section("Maps", MAP_CODES),
    ...section("Tile maps", TILE_MAP_CODES),
    ...section("Any file", FILE_CODES),
    ...section("Games", GAME_CODES),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot(join(ROOT, "docs/diagnostics.md"));
});
