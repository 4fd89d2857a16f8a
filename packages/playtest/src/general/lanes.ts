import { Explorer } from "./explorer/explorer.js";
import type { Lane } from "./lane.js";
import type { Player } from "./play/player.js";
import { Roles } from "./roles/roles.js";
import type { Survey } from "./roles/survey.js";
import { BRISK, CAREFUL } from "./strider/gaits.js";
import { Strider } from "./strider/strider.js";
import { bestFirst, breadthFirst } from "./sweep/frontiers.js";
import { looseOutlines, wholeState } from "./sweep/outlines.js";
import { Sweep } from "./sweep/sweep.js";

interface LaneKind {
  /** Its part of the budget, beside the others'. */
  share(roles: Roles): number;
  readonly findsShortest?: boolean;
  create(player: Player, survey: Survey): Lane;
}

const neverRepeats = (roles: Roles): boolean => roles.has("clock", "meter", "noise") || roles.hasTallies;
const loose = (player: Player, survey: Survey): ReturnType<typeof looseOutlines> =>
  looseOutlines(player.packer.slots, new Roles(survey));

/** The searches that run side by side. When two win in one round, the first of them here counts. */
export const LANES: readonly LaneKind[] = [
  // Every state: the only one that can prove that there is no win.
  {
    share: (roles) => (roles.isStepwise && !neverRepeats(roles) ? 12 : 2),
    findsShortest: true,
    create: (player) => new Sweep(player, breadthFirst, [wholeState]),
  },
  // Every state but for its clocks.
  {
    share: (roles) => (!roles.isStepwise ? 0 : neverRepeats(roles) ? 12 : roles.has("fleeting") ? 4 : 0),
    create: (player, survey) => new Sweep(player, breadthFirst, loose(player, survey)),
  },
  // The most promising state first.
  {
    share: (roles) => (roles.isStepwise ? 4 : 0),
    create: (player, survey) =>
      new Sweep(player, () => bestFirst(player.level.game.progress !== undefined), loose(player, survey)),
  },
  { share: (roles) => (roles.isStepwise ? 3 : 7), create: (player, survey) => new Strider(player, survey, BRISK) },
  { share: (roles) => (roles.isStepwise ? 0 : 7), create: (player, survey) => new Strider(player, survey, CAREFUL) },
  { share: (roles) => (roles.isStepwise ? 3 : 12), create: (player, survey) => new Explorer(player, survey) },
];
