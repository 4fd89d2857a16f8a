import { app } from "./app.js";

const en = {
  tagline: "Small games, rebuilt with care. Nothing to install.",
  play: "Play",
  create: "Create",
  offline: {
    waiting: "To save data, only what you open is kept for offline play.",
    downloading: "Getting ready for offline play…",
    interrupted: "Partly ready for offline play. The rest comes when the site can be reached.",
    full: "This browser has no room to keep everything for offline play.",
    ready: "Ready to play offline.",
    hasUpdate: "A new version is ready.",
    download: "Download everything",
    update: "Update",
    install: "Install",
  },
  apps: {
    "tower-defense": {
      title: "Tower Defence",
      blurb: "A campaign with spells, a new level every day, and any .tdl level that you drop in.",
    },
    "egg-hunter": {
      title: "Egg Hunter",
      blurb: "Gather eggs on foot, by boat, by train and by UFO, on our islands or any .ehm map.",
    },
    invaders: {
      title: "Invaders",
      blurb: "Hold the sky against formations and the mothership, then send your score to a friend.",
    },
    dungeon: {
      title: "Dungeon",
      blurb: "Herd six fools down five floors, or set the traps. Both players see the next five dice.",
    },
    editor: {
      title: "Editor",
      blurb: "Paint an island or draw a level, see at once what is wrong with it, and play it in one key.",
    },
  },
};

const fr: typeof en = {
  tagline: "De petits jeux, refaits avec soin. Rien à installer.",
  play: "Jouer",
  create: "Créer",
  offline: {
    waiting: "Pour économiser les données, seul ce que vous ouvrez est gardé pour jouer hors ligne.",
    downloading: "Préparation du jeu hors ligne…",
    interrupted: "En partie prêt pour jouer hors ligne. La suite viendra quand le site sera joignable.",
    full: "Ce navigateur manque de place pour tout garder hors ligne.",
    ready: "Prêt pour jouer hors ligne.",
    hasUpdate: "Une nouvelle version est prête.",
    download: "Tout télécharger",
    update: "Mettre à jour",
    install: "Installer",
  },
  apps: {
    "tower-defense": {
      title: "Tower Defense",
      blurb: "Une campagne et ses sorts, un nouveau niveau par jour, et tous les niveaux .tdl que vous y déposez.",
    },
    "egg-hunter": {
      title: "Egg Hunter",
      blurb: "Ramassez des œufs à pied, en bateau, en train et en ovni, sur nos îles ou toute carte .ehm.",
    },
    invaders: {
      title: "Invaders",
      blurb: "Tenez le ciel face aux escadrilles et au vaisseau mère, puis défiez un ami.",
    },
    dungeon: {
      title: "Donjon",
      blurb: "Menez six nigauds à travers cinq étages, ou posez les pièges. Chacun voit les cinq prochains dés.",
    },
    editor: {
      title: "Éditeur",
      blurb: "Peignez une île ou tracez un niveau, voyez aussitôt ce qui cloche, et jouez-y d’une touche.",
    },
  },
};

export const words: () => typeof en = app.languages.translator({ en, fr });
