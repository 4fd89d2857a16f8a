import type { Surface, TextOptions } from "@gridcade/render-loop";

/** Gives, for any surface, the same with this font as its text's default. */
export function inFont(font: string): (surface: Surface) => Surface {
  const made = new WeakMap<Surface, Surface>();
  const lettered = (options?: TextOptions): TextOptions => ({ ...options, font: options?.font ?? font });

  function wrap(surface: Surface): Surface {
    const methods: Record<PropertyKey, unknown> = {
      text: (text: string, x: number, y: number, options?: TextOptions) => surface.text(text, x, y, lettered(options)),
      measureText: (text: string, options?: TextOptions) => surface.measureText(text, lettered(options)),
    };
    return new Proxy(surface, {
      get(_, key) {
        const value = methods[key] ?? Reflect.get(surface, key);
        // Bound, so that a method's own work does not go through the proxy.
        if (typeof value === "function") methods[key] ??= value.bind(surface);
        return methods[key] ?? value;
      },
    });
  }

  return (surface) => {
    if (!made.has(surface)) made.set(surface, wrap(surface));
    return made.get(surface) as Surface;
  };
}
