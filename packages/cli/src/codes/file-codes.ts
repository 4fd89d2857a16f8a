import { type Codes, error } from "./entry.js";

export const FILE_CODES: Codes = {
  "not-found": error(
    "An argument names no level: a path that is not there, or a folder or glob with none in it.",
    "Mend the path. It fails so that a moved folder cannot pass unchecked.",
  ),
  "not-a-level": error(
    "A file that was named has the extension of something else: a tileset, a replay, a picture, a document.",
    "Name its folder, which gives only levels and maps; or rename it to `.tdl` or `.ehm`. A tile map is no level for `fmt`, nor for `playtest` without `--game`.",
  ),
  unreadable: error(
    "A file or folder cannot be read: no permission, a broken link, or a pipe or device in a folder.",
    "The message gives the system's reason.",
  ),
  unwritable: error("A file cannot be written. It is left as it was.", "The message gives the system's reason."),
  "would-overwrite": error(
    "An output's file is not what an earlier run wrote, holds more than the output would, or changed while the command worked. It is left as it was.",
    "Name another output, or add `--force` if the file may go. If it changed meanwhile, run the command again.",
  ),
  "file-too-large": error("A level is larger than 8 MiB; or a map than 64 MiB, or than 128 MiB inflated.", "Split it."),
  "out-of-range": error(
    "A value is outside its range: a field, a length or a number in a level; a size, an element, a Z-index or a type in a map.",
    "The message gives the range.",
    ["LIFE=0", "LIFE=1"],
  ),
  "too-many-diagnostics": error(
    "A file has more than 100 diagnostics, and this one counts the rest. It is a warning if they all are.",
    "Mend those shown, or turn their code off.",
  ),
  "not-formatted": error(
    "`fmt --check` found a level that is not in canonical form. Its first line that differs is shown.",
    "Run `gridcade fmt`.",
  ),
  "unknown-encoding": error(
    "`fmt` found a level that is not valid UTF-8 or UTF-16, and left it as it was: a wrong guess would garble its text. The first such character is shown.",
    "Name the encoding, as in `gridcade fmt --encoding windows-1252`. If the file mixes encodings, type that character again in an editor and save as UTF-8.",
  ),
  "bad-config": error(
    "`gridcade.config.json` is not JSON, or has a wrong key or value. Nothing is checked, and the exit code is 2.",
    "Mend what is shown.",
  ),
  "internal-error": error(
    "Gridcade itself failed on this file. The other files are still checked.",
    "Please report it, with the file.",
  ),
};
