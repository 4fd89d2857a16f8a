import { levelSchema } from "@gridcade/tdl-parser";
import * as z from "zod";
import type { Command } from "./commands.js";
import { MONSTER_KINDS, TOWER_KINDS, TRACKS } from "./numbers.js";
import type { Setup } from "./setup.js";
import { TARGETINGS } from "./state.js";

const amount = z.number().min(0).max(1e9);
const scale = z.tuple([amount, amount]);
/** A shot that never lands stays in the state for ever, while its tower fires more. */
const shotSpeed = z.number().min(1).max(1000);
const reach = z.number().min(0).max(100);
const costs = z.array(amount).min(1).max(100);

export const setupSchema: z.ZodType<Setup> = z.object({
  level: levelSchema,
  numbers: z.object({
    monsters: z.record(
      z.enum(MONSTER_KINDS),
      z.object({ health: amount, speed: amount, gold: amount, flies: z.boolean() }),
    ),
    towers: z.record(
      z.enum(TOWER_KINDS),
      z.object({
        price: amount,
        shotSpeed,
        damage: scale,
        rate: scale,
        range: z.tuple([reach, reach]),
        special: scale,
      }),
    ),
    upgradeCosts: costs,
    specialCosts: costs,
    refundPercent: amount,
    slowSeconds: amount,
    poisonSeconds: amount,
    pierceLength: reach,
    pierceRadius: amount,
    firstBreak: amount,
    laterBreak: amount,
    earlyGoldPerSecond: amount,
    earlyGoldPerMonster: amount,
    treeShare: amount,
    shrubShare: amount,
    treeCost: amount,
  }),
});

const onTile = z.object({ x: z.int(), y: z.int() });

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion("type", [
  onTile.extend({ type: z.literal("build"), tower: z.enum(TOWER_KINDS) }),
  onTile.extend({ type: z.literal("upgrade"), track: z.enum(TRACKS) }),
  onTile.extend({ type: z.literal("aim"), targeting: z.enum(TARGETINGS) }),
  onTile.extend({ type: z.literal(["sell", "clear-tree"]) }),
  z.object({ type: z.literal(["call-wave", "hold"]) }),
]);
