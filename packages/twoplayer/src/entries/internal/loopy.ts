// For the front ends, whose positions are sums. It is no public API.
export { outcomeWithDraws, readAfter, valueWithCycles } from '../../loopy/index.js';
