/** No vowel, so that no code is a word; no digit and no L, so that none is misread. */
export const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ";
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** The code that was typed, in any case and with stray spaces; or nothing, if no room can have it. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : undefined;
}
