import type { Plugin } from "vite";
import { en } from "../words/en.js";
import { fr } from "../words/fr.js";

const WORDS = Object.fromEntries(
  Object.entries({ en, fr }).map(([tag, { loading, loadFailed, checkConnection, reload }]) => [
    tag,
    { loading, loadFailed, checkConnection, reload },
  ]),
);

const EMPTY_ROOT = '<div id="app"></div>';

// It stands in the page itself, as it must work when no other file has come.
const SCRIPT = `{
const words = ${JSON.stringify(WORDS)};
const lang = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in words) ?? "en";
const t = words[lang];
const main = document.querySelector("#app > .loading");
const add = (tag, textContent) => main.appendChild(Object.assign(document.createElement(tag), { textContent }));
main.lang = lang;
main.firstChild.firstChild.data = t.loading;
const fail = () => {
  main.className = "failure";
  main.replaceChildren();
  add("h1", t.loadFailed);
  add("p", t.checkConnection).setAttribute("role", "alert");
  Object.assign(add("button", t.reload), { className: "button primary", onclick: () => location.reload() }).focus();
};
for (const script of document.querySelectorAll("script[type=module][src]")) script.addEventListener("error", fail);
}`;

/**
 * Puts a progress bar in an empty `<div id="app"></div>`, in the browser's language, to be seen until the app starts.
 * If the app's code does not come, it says so, with a button to try again.
 */
export function loadingPage(): Plugin {
  const bar = `<main class="loading"><label>${en.loading}<progress></progress></label></main>`;
  return {
    name: "gridcade:loading-page",
    transformIndexHtml: (html) => html.replace(EMPTY_ROOT, `<div id="app">${bar}</div><script>${SCRIPT}</script>`),
  };
}
