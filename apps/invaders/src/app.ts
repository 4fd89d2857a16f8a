import { createApp } from "@gridcade/game-kit";

export const app = createApp({ name: "invaders", database: "gridcade", languages: ["en", "fr"] });
