// For the sibling packages. Users import the games from nplayer/rulesets and twoplayer/rulesets.
export { catalogue, type Entry, findGame, gameWithRules } from '../catalogue.js';
export { arePatterns } from '../pattern/syntax.js';
export { heapGameOf, whyNoPeriod } from '../take-and-break/classes.js';
export { firstLike, type Periodicity } from '../take-and-break/period.js';
