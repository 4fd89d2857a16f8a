import { type Codes, error, FAILS, MAY_FAIL, portable, warning } from "./entry.js";

const FMT = "`gridcade fmt` mends it.";
const FMT_PORTABLE = "`gridcade fmt --portable` drops it.";

export const LEVEL_CODES: Codes = {
  "missing-field": error("The level has no `LIFE`, `MONEY`, `PATH` or `WAVES`.", "Add the field; all four are needed."),
  "unknown-field": error("A key that does not exist.", "The nearest one is suggested.", ["PLANT=1", "PLANTS=1"]),
  "stray-text": error("A line after the first field that is neither a field nor a comment.", "Start a note with `#`.", [
    "LIFE=20\nhard from here",
    "LIFE=20\n# hard from here",
  ]),
  "missing-equals": error(
    "A field's name with no `=` after it.",
    "A line that starts with a field's name is never a title.",
    ["LIFE 20", "LIFE=20"],
  ),
  "colon-for-equals": error("A `:` in place of `=`.", "Write `=`.", ["LIFE:20", "LIFE=20"]),
  "missing-value": error("Nothing follows the `=`.", "Give a value, or remove the line of an optional field.", [
    "WATER=",
    "WATER=1",
  ]),
  "not-a-number": error("A word stands where a number is needed.", "Yes is 1, and no is 0.", ["WATER=yes", "WATER=1"]),
  "not-whole": error("A fraction stands where a whole number is needed.", "Only delays have fractions.", [
    "LIFE=2.5",
    "LIFE=3",
  ]),
  "thousands-separator": error("A number is split, as in `1,500`, `1 500` or `1.500`.", "Write its digits alone.", [
    "MONEY=1,500",
    "MONEY=1500",
  ]),
  "padding-count": error("`PADDING` does not have four numbers.", "Give top, bottom, left and right.", [
    "PADDING=1,2",
    "PADDING=1,1,2,2",
  ]),
  "empty-path": error("The path has no step.", "Give a segment a length of 1 or more."),
  "missing-length": error("A direction has no length before it.", "A single step is written with its 1.", [
    "PATH=4RD",
    "PATH=4R1D",
  ]),
  "missing-direction": error("A length has no direction after it.", "Add `U`, `D`, `L` or `R`.", [
    "PATH=4R3",
    "PATH=4R3D",
  ]),
  "french-direction": error(
    "A direction is `H`, `B` or `G`, from the French.",
    "Write `U`, `D` or `L`. Check each `D` too: it is down, not _droite_.",
    ["PATH=4R3B", "PATH=4R3D"],
  ),
  "unknown-direction": error("A direction is some other letter or word.", "Write `U`, `D`, `L` or `R`.", [
    "PATH=4E",
    "PATH=4R",
  ]),
  "empty-wave": error("A wave has no monster.", "For a pause, give the next monster a long delay.", [
    "WAVES=[];[(1,1)]",
    "WAVES=[(1,10)]",
  ]),
  "unclosed-wave": error("A wave has no `]`.", "Close it.", ["WAVES=[(1,1);[(2,1)]", "WAVES=[(1,1)];[(2,1)]"]),
  "missing-separator": error(
    "Nothing stands between two monsters or two waves.",
    "Monsters are split by `_`, and waves by `;`.",
    ["WAVES=[(1,1)(2,1)]", "WAVES=[(1,1)_(2,1)]"],
  ),
  "wrong-separator": error(
    "One separator stands in place of another.",
    "Monsters are split by `_`, waves by `;`, and an id from its delay by `,`.",
    ["WAVES=[(1,1);(2,1)]", "WAVES=[(1,1)_(2,1)]"],
  ),
  "decimal-comma": error("A delay has a comma for its point.", "Write a point.", [
    "WAVES=[(1,0,5)]",
    "WAVES=[(1,0.5)]",
  ]),
  "negative-delay": error("A delay is below 0.", "0 sends a monster together with the one before.", [
    "WAVES=[(1,-1)]",
    "WAVES=[(1,0)]",
  ]),
  "music-not-wav": error("The music is not a `.wav`.", "Convert the file.", [
    "MUSIC_PATH=music/theme.mp3",
    "MUSIC_PATH=music/theme.wav",
  ]),
  "music-outside": error("The music is not inside `music/`.", "Move the file there.", [
    "MUSIC_PATH=../theme.wav",
    "MUSIC_PATH=music/theme.wav",
  ]),
  "music-bad-name": error(
    "The music path holds a stray quote or a control character, or is longer than 4,096 characters.",
    "Remove it.",
    ['MUSIC_PATH=music/theme.wav"', "MUSIC_PATH=music/theme.wav"],
  ),
  syntax: error("Something else cannot stand where it is.", "The message says what was expected.", [
    "WAVES=[(1)]",
    "WAVES=[(1,1)]",
  ]),
  "not-text": error("The file is binary, or rich text.", "Save it as plain text."),
  "path-too-long": error("The path has more than 1,000,000 steps or segments.", "Shorten it.", [
    "PATH=1000001R",
    "PATH=40R",
  ]),
  "too-many-fields": error("The file has more than 100,000 fields, repeats included.", "Keep one of each."),
  "too-many-monsters": error("The level has more than 1,000,000 monsters.", "Split it into several levels."),

  "title-line": warning(
    "A line before the first field is taken for a title, and ignored.",
    "`gridcade fmt` makes it a comment.",
    ["The coast\nLIFE=20", "# The coast\nLIFE=20"],
  ),
  "repeated-field": warning(
    "A field is given again; the last one wins.",
    "Remove one, or join their values on one line.",
    ["LIFE=5\nLIFE=20", "LIFE=20"],
  ),
  "zero-length-segment": warning("A segment of the path has no step.", "Remove it.", ["PATH=4R0D2U", "PATH=4R2U"]),
  "unknown-monster": warning("A monster's id is outside 1 to 10, so it plays as id 1.", "Choose one of the ten.", [
    "WAVES=[(11,1)]",
    "WAVES=[(10,1)]",
  ]),
  "music-missing": warning(
    "The music file is not there, so the default track plays.",
    "Put it in the `music/` folder that sits beside `levels/`.",
    ["MUSIC_PATH=music/them.wav", "MUSIC_PATH=music/theme.wav"],
  ),
  "path-crosses": warning(
    "The path treads a tile again. It plays, and towers near a crossing get two shots at each monster.",
    "If that is meant, turn the code off.",
    ["PATH=3R1D1L2U", "PATH=3R1D1L2D"],
  ),
  "path-doubles-back": warning(
    "The path turns straight back over its own tiles.",
    "Leave a row between the way there and the way back.",
    ["PATH=3R2L", "PATH=3R2D2L"],
  ),
  "no-room-to-build": warning(
    `The path covers all the land, so no tower can be built. ${MAY_FAIL}`,
    "Add some padding.",
    ["PATH=4R\nPADDING=0,0,0,0", "PATH=4R\nPADDING=1,1,0,0"],
  ),
  "long-wait": warning(
    "A delay is over 10 minutes, or the level's delays add up to over 4 hours. A player cannot skip them.",
    "Shorten them: a delay is in seconds, and counts from the monster before.",
    ["WAVES=[(1,1500)]", "WAVES=[(1,1.5)]"],
  ),
  "endless-delay": warning(
    `The level's delays add up to over 100 days, so it never ends. ${FAILS}`,
    "Shorten them: a delay is in seconds.",
    ["WAVES=[(1,1e300)]", "WAVES=[(1,3)]"],
  ),

  "portable-encoding": portable(
    "The file has a byte order mark, or is UTF-16 or Windows-1252.",
    "`gridcade fmt` mends it; for Windows-1252, add `--encoding windows-1252`.",
  ),
  "portable-blank-line": portable("The file has a blank line.", FMT_PORTABLE, [
    "LIFE=20\n\nMONEY=100",
    "LIFE=20\nMONEY=100",
  ]),
  "portable-comment": portable("The file has a comment or a title.", FMT_PORTABLE, ["LIFE=20 # generous", "LIFE=20"]),
  "portable-case": portable("A key or a direction is in lower case.", FMT, ["path=4r", "PATH=4R"]),
  "portable-space": portable("A space stands around a key or in a value.", FMT, ["LIFE = 20", "LIFE=20"]),
  "portable-line-break": portable("`WAVES` goes on over several lines.", FMT, [
    "WAVES=[(1,1)];\n[(2,1)]",
    "WAVES=[(1,1)];[(2,1)]",
  ]),
  "portable-separator": portable(
    "A spare separator, other than a `_` that ends a wave or a `;` that ends `WAVES`.",
    FMT,
    ["LIFE=20;", "LIFE=20"],
  ),
  "portable-number": portable("A number has an exponent or a plus sign.", FMT, ["WAVES=[(1,5e-1)]", "WAVES=[(1,0.5)]"]),
  "portable-quotes": portable(
    "The music path is in quotes.",
    "`gridcade fmt` mends it, unless the name holds ` #`: then rename the file.",
    ['MUSIC_PATH="music/theme.wav"', "MUSIC_PATH=music/theme.wav"],
  ),
  "portable-music-path": portable(
    "The music path has a `\\`, which works only on Windows, or is not plain in some other way.",
    FMT,
    ["MUSIC_PATH=music\\theme.wav", "MUSIC_PATH=music/theme.wav"],
  ),
  "portable-music": portable(
    "The music file is not there in that very letter case. Age of Tower has no fallback.",
    "Add the file, or write its name as it is.",
    ["MUSIC_PATH=music/Theme.wav", "MUSIC_PATH=music/theme.wav"],
  ),
  "portable-monsters": portable(
    "The level has more than 200 monsters. Age of Tower overflows its stack at about 300.",
    "Use fewer and stronger ones.",
  ),
};
