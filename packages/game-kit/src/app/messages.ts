import { type ReadonlySignal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export interface Question<Answer extends string = string> {
  readonly title: string;
  readonly text: string;
  /** Said under the text, in English, as diagnostics are. */
  readonly cause?: string;
  /** Shown between the text and the buttons. */
  readonly details?: ComponentChildren;
  /** Each answer's button. The first has the focus, so it should be the safe one. */
  readonly answers: Readonly<Partial<Record<Answer, string>>>;
}

export interface AskedQuestion extends Question {
  answer(answer: string | undefined): void;
}

/** What an app tells and asks its player. `Messages` shows them. */
export interface MessageQueue {
  readonly notices: ReadonlySignal<readonly Notice[]>;
  /** The first is on show. */
  readonly questions: ReadonlySignal<readonly AskedQuestion[]>;
  /** Shows a line for as long as it takes to read, over whatever screen is up. Returns the function that takes it away. */
  notify(text: string, action?: Notice["action"]): () => void;
  /** Gives no answer if the dialog is closed, or if `signal` takes the question back. */
  ask<Answer extends string>(question: Question<Answer>, signal?: AbortSignal): Promise<Answer | undefined>;
  clearNotices(but?: string): void;
}

const MOST_NOTICES = 3;

export function createMessageQueue(): MessageQueue {
  const notices = signal<readonly Notice[]>([]);
  const questions = signal<readonly AskedQuestion[]>([]);
  return {
    notices,
    questions,
    notify(text, action) {
      const dismiss = (): void => {
        notices.value = notices.peek().filter((other) => other !== notice);
      };
      const run = (): void => {
        dismiss();
        action?.run();
      };
      const notice: Notice = { text, action: action && { label: action.label, run } };
      notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MOST_NOTICES);
      setTimeout(dismiss, (action ? 8000 : 1500) + text.length * 50);
      return dismiss;
    },
    ask: (question, withdrawn) =>
      new Promise((resolve) => {
        const asked: AskedQuestion = {
          ...question,
          answer(answer) {
            questions.value = questions.peek().filter((other) => other !== asked);
            resolve(answer as never);
          },
        };
        if (withdrawn?.aborted) return resolve(undefined);
        withdrawn?.addEventListener("abort", () => asked.answer(undefined));
        questions.value = [...questions.peek(), asked];
      }),
    clearNotices(but) {
      notices.value = notices.peek().filter(({ text }) => text === but);
    },
  };
}
