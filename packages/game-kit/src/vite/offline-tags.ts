import { PAGE_SCRIPT_FILE, stampOf } from "../offline/release.js";
import { APPLE_ICON_FILE, MANIFEST_FILE } from "./web-manifest.js";

const [OPEN, CLOSE] = ["<!--offline-->", "<!--/offline-->"];
const COMMENT = /<!--.*?-->/gs;

/** With blanks for its comments, so that each tag stays in its place. */
const uncommented = (html: string): string => html.replace(COMMENT, (comment) => " ".repeat(comment.length));

function tagIn(html: string, tag: string, attribute: string, value: string): string | undefined {
  return new RegExp(`<${tag}\\s[^>]*\\b${attribute}=["']?${value}["'\\s>][^>]*`, "i").exec(uncommented(html))?.[0];
}

export function themeColourOf(html: string): string | undefined {
  return /\bcontent=["']([^"']+)/i.exec(tagIn(html, "meta", "name", "theme-color") ?? "")?.[1];
}

export const withoutOfflineTags = (html: string): string => html.replace(new RegExp(`${OPEN}.*?${CLOSE}`, "s"), "");

/** Links the page at `path` to the site's manifest and script. A tag that it has of its own is left to it. */
export function withOfflineTags(html: string, path: string, release: string, themeColour: string): string {
  const root = "../".repeat(path.split("/").length - 1) || "./";
  const link = (rel: string, file: string): string =>
    tagIn(html, "link", "rel", rel) ? "" : `<link rel="${rel}" href="${root}${file}">`;
  const tags = [
    link("manifest", MANIFEST_FILE),
    link("apple-touch-icon", APPLE_ICON_FILE),
    themeColourOf(html) ? "" : `<meta name="theme-color" content="${themeColour}">`,
    `<script defer src="${root}${PAGE_SCRIPT_FILE}" ${stampOf(release)}></script>`,
  ];
  // Before the page's own scripts, which may call `watchOffline`.
  const at = uncommented(html).search(/<script[\s>]|<\/head\s*>|<body[\s>]|$/i);
  return html.slice(0, at) + OPEN + tags.join("") + CLOSE + html.slice(at);
}
