import { NUMBERS } from "./numbers.js";
import { CHARGES, FLOCKS, KNOCK, type Setup } from "./setup.js";

/** A setup's numbers, and the game's own for the same options. */
export function comparedNumbers({ numbers, muster, relics, knock }: Setup): [given: unknown, usual: unknown] {
  return [
    { ...numbers, ...(muster && { flocks: muster.flocks }), ...(relics && { relics }), ...(knock && { knock }) },
    {
      ...NUMBERS,
      ...(muster && { flocks: FLOCKS }),
      ...(relics && { relics: CHARGES }),
      ...(knock && { knock: KNOCK }),
    },
  ];
}
