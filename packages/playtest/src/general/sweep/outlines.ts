import type { Role, Roles } from "../roles/roles.js";
import type { Packed } from "../states/packed.js";
import type { Packer } from "../states/packer.js";
import type { Slot } from "../states/slot.js";
import { isNumber } from "../states/tokens.js";
import { withoutOrder } from "./without-order.js";

/** The part of a state that tells it from others. */
export type Outline = (packed: Packed) => Packed;

export const wholeState: Outline = (packed) => packed;

/** @param period Clocks and meters count round in so many steps. */
function outlineWithout(slots: readonly Slot[], roles: Roles, isDropped: (role: Role) => boolean, period = 1): Outline {
  const known: (Role | null)[] = [];
  return (packed) => {
    const outline: number[] = [];
    for (let at = 0; at < packed.length; at += 2) {
      const id = packed[at] as number;
      const token = packed[at + 1] as number;
      const slot = slots[id] as Slot;
      if (known[id] === undefined) known[id] = isDropped(roles.of(slot)) ? null : roles.of(slot);
      const role = known[id];
      if (!role) continue;
      if ((role.kind === "clock" || role.kind === "meter") && isNumber(token)) {
        const phase = Math.round((token - Number(slot.first)) / role.step) % period;
        if (phase) outline.push(id, phase);
      } else outline.push(id, token);
    }
    return outline;
  };
}

const isNoise = ({ kind }: Role): boolean => kind === "noise";

/** With no clocks, scores or held buttons. */
export function essentials({ slots }: Packer, roles: Roles): Outline {
  return outlineWithout(slots, roles, (role) => isNoise(role) || role.kind === "fleeting" || role.isTally);
}

/**
 * From the loosest to the strictest. A count of moves makes every state new, and a puzzle endless; but a guard may
 * walk by that count, so a search that ends without it begins again with more of it.
 */
export function looseOutlines(packer: Packer, roles: Roles): Outline[] {
  const essential = essentials(packer, roles);
  const periods = roles.has("clock", "meter") ? [1, 12, 840] : [1];
  return [
    (packed) => withoutOrder(packer, essential(packed)),
    ...(roles.has("fleeting") || roles.hasTallies ? [essential] : []),
    ...periods.map((period) => outlineWithout(packer.slots, roles, isNoise, period)),
  ];
}
