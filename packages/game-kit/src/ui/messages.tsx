import type { JSX } from "preact";
import { useApp } from "../app/context.js";
import type { AskedQuestion } from "../app/messages.js";
import { Dialog } from "./dialog.js";

function QuestionDialog({ question }: { question: AskedQuestion }): JSX.Element {
  const { title, text, cause, details, answers, answer } = question;
  return (
    <Dialog title={title} onClose={() => answer(undefined)}>
      <p>{text}</p>
      {cause && (
        <p lang="en" class="cause">
          {cause}
        </p>
      )}
      {details}
      {Object.entries(answers).map(([name, label], at) => (
        <button key={name} type="button" class={at === 0 ? "button primary" : "button"} onClick={() => answer(name)}>
          {label}
        </button>
      ))}
    </Dialog>
  );
}

/** Shows what the app has been given to `notify` and to `ask`. */
export function Messages(): JSX.Element {
  const { notices, questions } = useApp();
  const [question] = questions.value;
  return (
    <>
      {question && <QuestionDialog key={question} question={question} />}
      <div class="notices" role="status">
        {notices.value.map(({ text, action }) => (
          <p key={text}>
            {text}
            {action && (
              <button type="button" class="button" onClick={action.run}>
                {action.label}
              </button>
            )}
          </p>
        ))}
      </div>
    </>
  );
}
