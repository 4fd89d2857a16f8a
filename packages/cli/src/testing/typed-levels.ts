import fc from "fast-check";
import { anyLevel } from "../../../tdl-parser/src/testing/samples.js";

/** A level, and its text as someone might type it: any order, case, spacing, comments, line ends and spare parts. */
export const anyTypedLevel = fc.tuple(anyLevel, fc.infiniteStream(fc.noBias(fc.nat(1000)))).map(([level, dice]) => {
  const roll = (sides) => dice.next().value % sides;
  const pick = (...choices) => choices[roll(choices.length)];
  const gap = () => pick("", "", "", " ", "\t", "\u00a0");
  const anyCase = (text) => pick(text, text, text.toLowerCase());
  const notes = [];
  const note = () => notes[notes.push(`#${pick("", " ", "# é ", " LIFE=1 ", " [(")}n${notes.length}.`) - 1];
  const fold = () => pick(gap(), gap(), gap(), "\n", () => ` ${note()}\n  `, "\n\n");
  const either = (choice) => (typeof choice === "function" ? choice() : choice);
  const digits = (delay) => pick(String(delay), delay.toExponential(), delay.toExponential(30));
  const spawn = ({ id, delay }) => `(${gap()}${id}${gap()},${either(fold())}${digits(delay)})`;
  const joined = (parts, mark) =>
    parts.map((part, at) => (at ? mark + either(fold()) : "") + part).join("") + pick("", "", mark);
  const music = level.musicPath.replaceAll("/", pick("/", "\\"));
  const values = {
    LIFE: pick("", "0") + level.life,
    MONEY: level.money + pick("", ";"),
    PATH: anyCase(level.path.map(({ length, direction }) => length + direction).join(gap())),
    WAVES: joined(
      level.waves.map((wave) => `[${joined(wave.map(spawn), "_")}]`),
      ";",
    ),
    MUSIC_PATH: music.includes("#") || roll(2) ? `"${music}"` : music,
    WATER: Number(level.water),
    PLANTS: level.plants,
    ...(level.padding && {
      PADDING: ["top", "bottom", "left", "right"].map((side) => level.padding[side]).join(`,${gap()}`),
    }),
  };
  const fields = Object.keys(values)
    .map((key) => [roll(100), key])
    .sort(([a], [b]) => a - b)
    .map(([, key]) => key);
  const lines = fields.flatMap((key) => [
    ...either(
      pick(
        [],
        [],
        [""],
        () => [note()],
        () => ["", "", note(), ""],
      ),
    ),
    `${gap()}${anyCase(key)}${gap()}=${gap()}${values[key]}${either(pick("", gap(), () => ` ${note()}`))}`,
  ]);
  const head = [...pick([], ["La côte"]), ...pick([], ["LIFE=7"])];
  const text = [...head, ...lines, ...pick([], [""], ["", ""])].join("\n").replaceAll("\n", pick("\n", "\r\n", "\r"));
  const bytes = pick(Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le"));
  return { level, text, bytes, fields: head.includes("LIFE=7") ? ["LIFE", ...fields] : fields, notes };
});
