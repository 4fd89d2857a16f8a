/** By its name, an `.ehm` or a `.tdl`, to which a phone may have added an extension. */
export const isNative = (name: string): boolean => /\.(?:ehm|tdl)(?:\.txt|\.zip)?$/i.test(name);

/** By its name, a Tiled map or an archive of one. */
export const mayBeTiled = (name: string): boolean =>
  /\.(?:tm[xj](?:\.txt)?|json|xml|zip)$/i.test(name) && !isNative(name);

/** By its name, something that a Tiled map may refer to. */
export const isSideFile = (name: string): boolean =>
  /\.(?:tsx|tsj|tx|tj|json|xml|png|jpe?g|gif|bmp|webp|svg|tiled-\w+)$/i.test(name);

/** The files that can be imported whatever becomes of the conversion. */
export function withoutTiled(files: readonly File[]): File[] {
  return files.filter(({ name }) => !mayBeTiled(name) && !isSideFile(name));
}
