// What twoplayer shares with this package. It is no public API, and may change in any release.
export { comparisonOf } from './order.js';
