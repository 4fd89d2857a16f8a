import { levelSchema } from "@gridcade/tdl-parser";
import * as z from "zod";
import type { Command } from "./commands.js";
import { MONSTER_KINDS, SPELLS, TOWER_KINDS, TRACKS } from "./numbers.js";
import type { Setup } from "./setup.js";
import { TARGETINGS } from "./state.js";

const amount = z.number().min(0).max(1e9);
const scale = z.tuple([amount, amount]);
/** A shot that never lands stays in the state for ever, while its tower fires more. */
const shotSpeed = z.number().min(1).max(1000);
const reach = z.number().min(0).max(100);
const costs = z.array(amount).min(1).max(100);
const share = z.number().min(0).max(1);
/** A spell and a stomp look at every monster or tower, so none may come on every tick. */
const interval = z.number().min(1).max(3600);
const strength = z.object({ base: amount, perGold: amount });
const aimed = z.object({ cooldown: interval, radius: reach });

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
  spells: z
    .object({
      meteor: aimed.extend({ fallSeconds: share, damage: amount, healthShare: share, bossShare: share }).optional(),
      frost: aimed.extend({ seconds: interval }).optional(),
    })
    .optional(),
  hard: z
    .object({
      armour: z.object({ every: z.int().min(1), bounty: amount, through: z.record(z.enum(TOWER_KINDS), share) }),
      boss: z.object({
        health: strength,
        lives: z.int().min(1).max(100),
        escort: z.int().min(0).max(100),
        stompSeconds: interval,
        stompRadius: reach,
        stunSeconds: interval,
      }),
    })
    .optional(),
  endless: z
    .object({ firstHealth: strength, growth: z.number().min(1).max(2), waves: z.int().min(1).max(500) })
    .optional(),
  undo: z.literal(true).optional(),
  tally: z.literal(true).optional(),
});

const onTile = z.object({ x: z.int(), y: z.int() });

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion("type", [
  onTile.extend({ type: z.literal("build"), tower: z.enum(TOWER_KINDS) }),
  onTile.extend({ type: z.literal("upgrade"), track: z.enum(TRACKS) }),
  onTile.extend({ type: z.literal("aim"), targeting: z.enum(TARGETINGS) }),
  onTile.extend({ type: z.literal(["sell", "clear-tree"]) }),
  onTile.extend({ type: z.literal("cast"), spell: z.enum(SPELLS) }),
  z.object({ type: z.literal(["call-wave", "undo", "hold"]) }),
]);
