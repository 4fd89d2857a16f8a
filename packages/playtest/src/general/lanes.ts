import { Explorer } from "./explorer/explorer.js";
import type { Lane } from "./lane.js";
import type { Player } from "./play/player.js";
import { Roles } from "./roles/roles.js";
import type { Survey } from "./roles/survey.js";
import { BRISK, CAREFUL } from "./strider/gaits.js";
import { Strider } from "./strider/strider.js";
import { bestFirst, breadthFirst, type Frontier } from "./sweep/frontiers.js";
import { essentials, looseOutlines, wholeState } from "./sweep/outlines.js";
import { Sweep } from "./sweep/sweep.js";
import { Wanderer } from "./wanderer.js";

interface LaneKind {
  /** Its part of the budget, beside the others'. */
  share(roles: Roles): number;
  readonly findsShortest?: boolean;
  /** @param survey Makes the first survey, for a lane that needs one. */
  create(player: Player, survey: () => Survey, share: number): Lane;
}

const bytesFor = (share: number): number => 20e6 + 8e6 * share;
const neverRepeats = (roles: Roles): boolean => roles.has("clock", "meter", "noise") || roles.hasTallies;

/** The searches that run side by side. When two win in one round, the first of them here counts. */
export const LANES: readonly LaneKind[] = [
  // Every state: the only one that can prove that there is no win.
  {
    share: (roles) => (roles.isStepwise && !neverRepeats(roles) ? 16 : 2),
    findsShortest: true,
    create: (player, _, share) => new Sweep(player, breadthFirst, [wholeState], bytesFor(share)),
  },
  // Every state but for its clocks and the order of its lists.
  {
    share: (roles) => (!roles.isStepwise ? 0 : neverRepeats(roles) ? 16 : 5),
    create: (player, survey, share) =>
      new Sweep(player, breadthFirst, looseOutlines(player.packer, new Roles(survey())), bytesFor(share)),
  },
  // The most promising state first.
  {
    share: (roles) => (roles.isStepwise ? 4 : 0),
    create(player, survey, share) {
      const { packer, level } = player;
      const roles = new Roles(survey());
      const frontier = (): Frontier => bestFirst(essentials(packer, roles), level.game.progress !== undefined);
      return new Sweep(player, frontier, looseOutlines(packer, roles), bytesFor(share));
    },
  },
  { share: (roles) => (roles.isStepwise ? 4 : 7), create: (player, survey) => new Strider(player, survey(), BRISK) },
  { share: (roles) => (roles.isStepwise ? 0 : 7), create: (player, survey) => new Strider(player, survey(), CAREFUL) },
  { share: (roles) => (roles.isStepwise ? 3 : 10), create: (player, survey) => new Explorer(player, survey()) },
  { share: (roles) => (roles.isStepwise ? 0 : 6), create: (player, survey) => new Wanderer(player, survey()) },
];
