import type { Tile } from "@gridcade/tdl-parser";
import type { Numbers, TowerKind } from "../rules/numbers.js";
import { figureOf } from "../rules/tower-figures.js";
import { coverageAhead, nextStepInRange, type RoadSurvey } from "./road-survey.js";

/** For this many steps every site counts, and past them only the bends. */
const CLOSE = 16;
/** A site that watches less than this share of what the best close one does is left out. */
const LEAST_SHARE = 0.6;

export interface SiteAhead extends Tile {
  /** Tiles of the road ahead that a new tower would watch. */
  readonly coverage: number;
  /** The step at which a monster comes in range. */
  readonly reachedAt: number;
}

/** The good sites for a new tower against a monster that has come so many steps, in the order that it meets them. */
export type SitesAhead = (kind: TowerKind, step: number) => readonly SiteAhead[];

export function findSitesAhead(survey: RoadSurvey, numbers: Numbers): SitesAhead {
  const known = new Map<string, SiteAhead[]>();
  return (kind, step) => {
    const before = known.get(`${kind} ${step}`);
    if (before) return before;
    const range = figureOf(numbers, kind, "range", 0);
    const close = survey.between(step, step + CLOSE);
    const least = LEAST_SHARE * Math.max(0, ...close.map((site) => coverageAhead(site, range, step)));
    const sites = [...new Set([...close, ...survey.bends()])]
      .map((site) => {
        const { x, y } = site;
        return { x, y, coverage: coverageAhead(site, range, step), reachedAt: nextStepInRange(site, range, step) };
      })
      .filter(({ coverage, reachedAt }) => coverage >= least && Number.isFinite(reachedAt))
      .sort((a, b) => a.reachedAt - b.reachedAt);
    known.set(`${kind} ${step}`, sites);
    return sites;
  };
}
