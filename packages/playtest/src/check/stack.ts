const PLACE = /(?:^\s*at (?:async )?(?:.*? \()?|^[^@\s]*@)(.+:\d+:\d+)\)?$/;

/** The places in an error's stack, innermost first and as `file:line:column`, down to the function called `outermost`. */
export function framesOf(error: unknown, outermost: string): string[] {
  const stack = (error as Partial<Error> | undefined)?.stack;
  if (typeof stack !== "string") return [];
  const frames: string[] = [];
  for (const line of stack.split("\n")) {
    if (line.includes(`at ${outermost} (`) || line.startsWith(`${outermost}@`)) break;
    const place = PLACE.exec(line)?.[1];
    if (place && !place.startsWith("node:") && !place.includes("/node_modules/")) frames.push(withoutScheme(place));
  }
  return frames;
}

function withoutScheme(place: string): string {
  if (!place.startsWith("file://")) return place;
  return decodeURIComponent(place.replace(/^file:\/\/(\/(?=[A-Za-z]:))?/, "").replace(/\?[^:]*/, ""));
}
