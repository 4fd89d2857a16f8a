export const STRENGTHS = ["easy", "middle", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];
