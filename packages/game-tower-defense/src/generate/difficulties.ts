export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Grade {
  readonly life: number;
  readonly money: number;
  readonly waves: number;
  /** No wave takes much longer than this many seconds to come out. */
  readonly seconds: number;
  /** A first guess: the bot just holds the finale when its monsters have this many times their health. */
  readonly margin: number;
}

export const GRADES: Readonly<Record<Difficulty, Grade>> = {
  1: { life: 20, money: 260, waves: 6, seconds: 14, margin: 4.7 },
  2: { life: 12, money: 220, waves: 7, seconds: 12, margin: 3.3 },
  3: { life: 10, money: 190, waves: 7, seconds: 10, margin: 2.35 },
  4: { life: 8, money: 160, waves: 8, seconds: 7, margin: 1.6 },
  5: { life: 5, money: 140, waves: 8, seconds: 5, margin: 1.1 },
};
