import { app } from "../app.js";
import { Refusal } from "./model/index.js";
import { words } from "./words/index.js";

export function explain(refusal: unknown): string {
  if (!(refusal instanceof Refusal)) throw refusal;
  return `${words().refusals[refusal.code]} (${refusal.message})`;
}

/** Runs an edit, and tells the user if it is refused. */
export function attempt<Result>(edit: () => Result): Result | undefined {
  try {
    return edit();
  } catch (error) {
    app.notify(explain(error));
    return undefined;
  }
}
