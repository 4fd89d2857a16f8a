import { startApp } from "@gridcade/game-kit";
import { app } from "./app.js";
import { FrontPage } from "./front-page.js";

startApp(app, { title: () => "Gridcade", load: () => <FrontPage /> });
