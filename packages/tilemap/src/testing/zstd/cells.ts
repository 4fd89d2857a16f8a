/** What the file of each name holds. Each was packed by the `zstd` command, with the flags in its name. */
export const PACKED_CELLS = {
  "few-1.zst": cellsOf(60, 5, 2),
  "noise-3.zst": cellsOf(900, 200, 1),
  "sparse--fast.zst": cellsOf(3000, 4, 40),
  "two-blocks-19.zst": cellsOf(40_000, 30, 25),
  "blank-3.zst": cellsOf(100_000, 1, 1),
};

/** Runs of tiles, `run` long on average. */
function cellsOf(count, kinds, run) {
  let [state, gid] = [count, 0];
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 8) % limit;
  };
  const next = () => {
    if (below(run) === 0) gid = below(kinds);
    return gid;
  };
  return Buffer.from(Uint32Array.from({ length: count }, next).buffer);
}
