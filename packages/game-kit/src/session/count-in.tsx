import type { JSX } from "preact";

/** Shows a session's count-in, in the middle of the nearest positioned box. */
export function CountIn({ session }: { session: { readonly countIn: number } | undefined }): JSX.Element {
  const count = session?.countIn;
  return (
    <p class="count-in" aria-live="assertive">
      {count ? <b key={count}>{count}</b> : null}
    </p>
  );
}
