import { resolve } from "node:path";
import { openIcon } from "./app-icon.js";

export interface Shortcut {
  readonly name: string;
  /** From the site's root, such as `invaders/`. */
  readonly url: string;
  readonly icon?: string;
}

export interface ManifestOptions {
  /** The installed app's. */
  readonly name: string;
  /** An SVG, PNG or JPEG file, from the project's root. Every size of icon is made from it. */
  readonly icon: string;
  /** Of the window's bar, and behind the icon. By default, the `theme-color` of `index.html`, or else the kit's. */
  readonly themeColor?: string;
  /** For the menu of the installed app's icon. */
  readonly shortcuts?: readonly Shortcut[];
  /** More members of the web app manifest, or others than the defaults, such as `{ orientation: "landscape" }`. */
  readonly manifest?: Readonly<Record<string, unknown>>;
}

export const MANIFEST_FILE = "manifest.webmanifest";
export const APPLE_ICON_FILE = "app-icons/apple-touch.png";

/** A launcher may cut away all but a circle of four fifths of the icon's width. This square lies within it. */
const MASKABLE_SHARE = 0.56;

/** The web app manifest and its icons, by path. */
export async function manifestFiles(
  root: string,
  { name, icon, themeColor, shortcuts = [], manifest }: ManifestOptions & { readonly themeColor: string },
): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  function add(label: string, size: number, png: Uint8Array, purpose = "any"): object {
    const src = `app-icons/${label}.png`;
    files.set(src, png);
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
  }
  const draw = await openIcon(resolve(root, icon));
  files.set(APPLE_ICON_FILE, draw(180, 0.72, themeColor));
  const members = {
    name,
    short_name: name,
    // With no `id`, the browser takes this address for one, so two copies on one origin are two apps.
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: themeColor,
    background_color: themeColor,
    icons: [
      add("192", 192, draw(192)),
      add("512", 512, draw(512)),
      add("maskable", 512, draw(512, MASKABLE_SHARE, themeColor), "maskable"),
    ],
    shortcuts: await Promise.all(
      shortcuts.map(async ({ icon: own, ...shortcut }, at) => ({
        ...shortcut,
        icons: own && [add(`shortcut-${at + 1}`, 96, (await openIcon(resolve(root, own)))(96))],
      })),
    ),
    ...manifest,
  };
  return files.set(MANIFEST_FILE, JSON.stringify(members));
}
