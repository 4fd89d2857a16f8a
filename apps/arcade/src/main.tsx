import { startApp } from "@gridcade/app-shell";
import { FrontPage } from "./front-page.js";

startApp({ title: () => "Gridcade", load: async () => <FrontPage /> });
