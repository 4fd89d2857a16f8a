import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lastingContext } from "../ui/lasting-canvas.js";

interface PreviewProps<Subject> {
  readonly of: Subject;
  readonly paint: (canvas: HTMLCanvasElement, subject: Subject) => unknown;
}

/** A level's picture, painted when it first scrolls into sight. */
export function Preview<Subject>({ of: subject, paint }: PreviewProps<Subject>): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting) || !canvas.current) return;
        observer.disconnect();
        lastingContext(canvas.current);
        paint(canvas.current, subject);
      },
      { rootMargin: "600px" },
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [subject]);
  return <canvas ref={canvas} class="preview" width={640} height={420} />;
}
