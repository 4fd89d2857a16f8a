import type { Meta } from "@gridcade/eggmap";

/**
 * A map as text, a sign a cell:
 *
 * | ground | things | scenery |
 * | --- | --- | --- |
 * | `~` sea, `^` a rock in it | `@` player, `d` duck, `e` egg | `T` and `Y` trees |
 * | `.` land, `:` trail, `w` pond | `N` incubator | `b`, `r` and `h` the theme's obstacles |
 * | `-` and `!` piers | `U` UFO, `B` boat, `R` train | `#` fence, `s` signpost |
 * | `=` rail, `H` and `I` rail bridges | a digit: a passage | `Cc` cottage, `L` lighthouse |
 *
 * Trees and buildings also cover the cell above.
 */
export interface MapSource {
  readonly file: string;
  readonly theme: "meadow" | "dune" | "frost";
  readonly picture: string;
  /** Two passages with one digit lead to each other, on one map or across two. These digits are portals; the rest, burrows. */
  readonly portals: string;
  readonly meta: Pick<Meta, "title" | "titles" | "quotas" | "timings">;
}
