import { type App, createApp } from "@gridcade/game-kit";

export const app: App<"en" | "fr"> = createApp({ name: "arcade", database: "gridcade", languages: ["en", "fr"] });
