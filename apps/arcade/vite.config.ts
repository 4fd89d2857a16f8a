import { appConfig } from "@gridcade/asset-build/vite";
import { siblingApps } from "./site/sibling-apps.js";

export default appConfig(import.meta.dirname, [siblingApps(import.meta.dirname)], "/");
