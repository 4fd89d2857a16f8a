import { expect, test } from "vitest";
import { SOAKABLES } from "./games.js";
import { soak } from "./soak.js";

test.each(Object.keys(SOAKABLES))("a short soak of each level of %s finds nothing", (name) => {
  const setups = Object.values(SOAKABLES[name].levels());
  const options = { budget: Math.ceil(300_000 / setups.length), seed: "test", weighings: 1 };
  for (const setup of setups) expect(() => soak(SOAKABLES[name], setup, options)).not.toThrow();
});
