type Code =
  "bad-size" | "bad-value" | "bad-image" | "bad-grid" | "no-passage" | "no-room" | "sheet-full" | "sheet-unreadable";

/** What a user asked for cannot be done, and the map is as it was. The code is for translating; the message is English. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}
