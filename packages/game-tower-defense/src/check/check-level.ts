import { type Diagnostic, printable, type Severities } from "@gridcade/diagnostics";
import { decodeTdl, type Level, layoutBoard, type ParseResult, parseTdl, type Tile } from "@gridcade/tdl-parser";
import { DEFAULT_MUSIC_PATH } from "@gridcade/tdl-parser/internal";
import { MONSTER_KINDS } from "../rules/numbers.js";
import { tileKey } from "../rules/road.js";
import { checkDelays } from "./delays.js";
import { checkPortable, PORTABLE_SEVERITIES } from "./portable.js";
import type { Warn } from "./warn.js";

export interface LookUps {
  /** Whether a path such as `music/theme.wav` is there. Without it, music is not checked. */
  readonly hasMusic?: (path: string) => boolean;
}

export interface CheckOptions extends LookUps {
  /** Makes an error of all that Age of Tower would refuse. */
  readonly portable?: boolean;
  readonly severities?: Severities;
}

export interface LevelDiagnostic extends Diagnostic {
  /** On a warning which proves that the level cannot be won, unless `severities` names its code. */
  readonly unwinnable?: true;
}

/** The warnings that can be such a proof. They rank as errors while the list is cut, so that no others hide them. */
const PROOFS: Severities = { "no-room-to-build": "error", "endless-delay": "error" };

export interface CheckedLevel extends ParseResult {
  diagnostics: LevelDiagnostic[];
  /** The text for code frames; absent when no diagnostic has any to quote. */
  readonly source?: string;
}

/** Reads a level, and adds what would play oddly to its faults of format. The CLI, the game and the editor call it. */
export function checkLevel(file: string | Uint8Array, options: CheckOptions = {}): CheckedLevel {
  const { severities = {} } = options;
  const proven = new Set<string>();
  const parsed = parseTdl(file, {
    severities: { ...PORTABLE_SEVERITIES, ...PROOFS, ...severities },
    check(level, report) {
      const warn: Warn = ({ unwinnable, ...finding }) => {
        if (unwinnable) proven.add(finding.code);
        report({ severity: "warning", ...finding });
      };
      if (options.portable) checkPortable(file, level, warn);
      checkMusic(level, options, warn);
      checkRoad(level, warn);
      checkMonsters(level, warn);
      checkDelays(level, warn);
    },
  });
  const diagnostics = parsed.diagnostics.map((found): LevelDiagnostic => {
    if (!Object.hasOwn(PROOFS, found.code) || Object.hasOwn(severities, found.code)) return found;
    return { ...found, severity: "warning", ...(proven.has(found.code) && { unwinnable: true }) };
  });
  const result = { ...parsed, diagnostics };
  const quotable = result.diagnostics.some(({ code }) => code !== "not-text" && code !== "file-too-large");
  return quotable ? { ...result, source: decodeTdl(file) } : result;
}

function checkMusic({ musicPath }: Level, { hasMusic, portable }: CheckOptions, warn: Warn): void {
  // The game always has its default track.
  if (musicPath === DEFAULT_MUSIC_PATH || !hasMusic || hasMusic(musicPath)) return;
  const outcome = portable
    ? "in that letter case, and Age of Tower stops without it"
    : "so the default track will play";
  warn({
    code: portable ? "portable-music" : "music-missing",
    message: `${printable(musicPath.slice(0, 120))} is not there${portable ? " " : ", "}${outcome}`,
    hint: "the music/ folder sits beside levels/",
    fields: ["MUSIC_PATH"],
  });
}

function checkRoad(level: Level, warn: Warn): void {
  const board = layoutBoard(level);
  const trodden = new Set([tileKey(board, board.start.x, board.start.y)]);
  let [lastX, lastY] = [0, 0];
  // By the corners, since the rules' list of legs would add 100 MB to the longest path.
  for (let index = 0; index + 1 < board.corners.length; index++) {
    let { x, y } = board.corners[index] as Tile;
    const to = board.corners[index + 1] as Tile;
    const [stepX, stepY] = [Math.sign(to.x - x), Math.sign(to.y - y)];
    const turnedBack = lastX + stepX === 0 && lastY + stepY === 0;
    for (let reported = false; x !== to.x || y !== to.y; ) {
      x += stepX;
      y += stepY;
      const key = tileKey(board, x, y);
      if (!reported && trodden.has(key)) {
        reported = true;
        const [code, verb] = turnedBack ? ["path-doubles-back", "doubles back"] : ["path-crosses", "crosses itself"];
        warn({ code, message: `the path ${verb} at column ${x}, row ${y}`, fields: ["PATH"], index });
      }
      trodden.add(key);
    }
    if (stepX !== 0 || stepY !== 0) [lastX, lastY] = [stepX, stepY];
  }
  if (trodden.size < board.land.width * board.land.height) return;
  // Each monster then takes a life.
  const unwinnable = level.waves.reduce((monsters, wave) => monsters + wave.length, 0) >= level.life;
  warn({
    code: "no-room-to-build",
    message: `the path covers all the land, so no tower can be built${unwinnable ? "; the level cannot be won" : ""}`,
    unwinnable,
    hint: "add some PADDING",
    fields: ["PADDING", "PATH"],
  });
}

function checkMonsters({ waves }: Level, warn: Warn): void {
  let index = 0;
  for (const wave of waves) {
    for (const { id } of wave) {
      if (MONSTER_KINDS[id - 1] === undefined) {
        const hint = `ids go from 1 to ${MONSTER_KINDS.length}`;
        warn({
          code: "unknown-monster",
          message: `there is no monster ${id}; it plays as id 1`,
          hint,
          fields: ["WAVES"],
          index,
        });
      }
      index++;
    }
  }
}
