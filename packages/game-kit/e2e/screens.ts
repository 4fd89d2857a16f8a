import { signal } from "@preact/signals";
import { h } from "preact";
import { createApp, Dialog, startApp } from "../src/index.js";

const app = createApp({ name: "screens" });
const depth = signal(0);
const button = (label, onClick) => h("button", { onClick }, label);

function go(how, screen) {
  depth.value = 0;
  app[how](screen);
}

/** The screen, at level 0, and the dialogs over it. */
function Layer({ level }) {
  const over = level + 1;
  const onClose = () => (depth.value = level);
  if (depth.value > level) return h(Dialog, { title: `Dialog ${over}`, onClose }, h(Layer, { level: over }));
  return [
    button("Open", () => (depth.value = over)),
    ...["a", "b"].map((screen) => button(`Go to ${screen}`, () => go("go", screen))),
    button("Replace by c", () => go("replace", "c")),
  ];
}

const Screens = () => [h("h1", {}, `${app.route.value[0] ?? "first"} ${depth.value}`), h(Layer, { level: 0 })];

startApp(app, { title: () => "Screens", load: () => h(Screens) });
