import { app } from "../app.js";

const en = {
  title: "Import from Tiled",
  converting: "Converting…",
  missing: "This map needs files that did not come with it. Add them, or drop them here.",
  addFiles: "Add the missing files",
  refused: "This map cannot be imported.",
  leftOut: "An Egg Hunter map cannot hold everything in this one. Your Tiled files are not changed.",
  whole: "Nothing is left out.",
  confirm: (count: number): string => (count === 1 ? "Import the map" : `Import ${count} maps`),
  /** By code. The messages themselves are in English. */
  gists: {} as Record<string, string>,
};

const fr: typeof en = {
  title: "Importer de Tiled",
  converting: "Conversion…",
  missing: "Cette carte a besoin de fichiers qui ne l’accompagnaient pas. Ajoutez-les, ou déposez-les ici.",
  addFiles: "Ajouter les fichiers manquants",
  refused: "Cette carte ne peut pas être importée.",
  leftOut: "Une carte d’Egg Hunter ne peut pas tout garder de celle-ci. Vos fichiers Tiled restent tels quels.",
  whole: "Rien n’est laissé de côté.",
  confirm: (count) => (count === 1 ? "Importer la carte" : `Importer ${count} cartes`),
  gists: {
    unreadable: "Le fichier n’a pas pu être lu.",
    "not-tiled": "Ce n’est pas le fichier Tiled attendu.",
    "bad-syntax": "Le XML ou le JSON est mal formé.",
    "bad-value": "Une valeur manque, ou n’est pas permise.",
    "bad-layer-data": "Les données d’un calque sont abîmées.",
    "unsupported-compression": "Cette compression n’est pas lue : dans Tiled, passez les calques en CSV ou en zlib.",
    "unsupported-orientation": "Seules les cartes orthogonales s’importent.",
    "unsupported-image": "Une image n’est pas au format PNG.",
    "bad-image": "Une image est abîmée.",
    "unknown-tile": "Une case contient une tuile qui n’est dans aucun jeu de tuiles.",
    "bad-property": "Une propriété a une valeur inutilisable.",
    "version-too-new": "Le fichier vient d’une version plus récente.",
    "map-too-large": "La carte dépasse 1000 × 1000 cases.",
    "past-limit": "Une limite de taille est dépassée.",
    "object-left-out": "Des objets sont laissés de côté.",
    "image-layer-left-out": "Un calque d’image est laissé de côté.",
    "hidden-layer": "Un calque est masqué : il n’est gardé que s’il a un indice Z.",
    "effect-left-out": "Un effet d’affichage est laissé de côté.",
    "animation-left-out": "Des animations sont laissées de côté.",
    "collision-left-out": "Des formes de collision sont laissées de côté.",
    "terrain-left-out": "Des réglages de terrain sont laissés de côté.",
    "property-left-out": "Une propriété est laissée de côté.",
    "unknown-left-out": "Un élément inconnu est laissé de côté.",
    "unused-tiles-left-out": "Des tuiles inutilisées sont laissées de côté.",
    "tile-left-out": "Des tuiles n’ont pas de place sur la carte.",
    "tiles-merged": "Des tuiles superposées sont fusionnées.",
    "tile-size": "Des tuiles d’une autre taille sont complétées ou découpées.",
    "image-resized": "Une image a changé de largeur : des tuiles ont pu se décaler.",
    "origin-moved": "Les cases sont renumérotées à partir du coin de la carte.",
    "too-many-diagnostics": "La suite n’est pas affichée.",
  },
};

export const words = app.languages.translator({ en, fr });
