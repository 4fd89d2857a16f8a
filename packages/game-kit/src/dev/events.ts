/** From the plugin: a picture that no module imports has changed, such as one in `public/`. */
export const PICTURE_CHANGED = "gridcade:picture-changed";
