/**
 * Tries a conjecture for every coalition. It needs fast-check, installed beside this package.
 *
 * @module nplayer/explore
 */
export { type Claim, explore } from './exploring/explore.js';
export { type Finding, formatFindings } from './exploring/findings.js';
export type { ExploreOptions } from './exploring/options.js';
