// What `devTools()` loads into a page and into the bot's worker. A game does not import it.
export { searchFrom } from "./bot-search.js";
export { install } from "./install.js";
