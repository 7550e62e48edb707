// For the front ends, whose positions are sums. It is no public API.
export { outcomeWithDraws } from '../../loopy/index.js';
export { anyValueAsSummand, LoopyJudge } from '../../loopy/judge.js';
export { readValues } from '../../loopy/notation.js';
export { plain, Sided } from '../../loopy/value.js';
export { LOOPY_WORD } from '../../notation/tokens.js';
