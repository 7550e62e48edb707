// What twoplayer and the front ends ask. It is no public API.
export { Judge, unlessCyclic } from '../../boards/judge.js';
export { type Method, methodsWith } from '../../boards/methods.js';
export { solverOf } from '../../boards/solver.js';
export { maskOf } from '../../theory/coalition.js';
export {
  contestOf,
  isWonBy,
  type RatedMove,
  type Result,
  type Verdict,
  verdictFor,
} from '../../theory/contest.js';
export {
  checkHasCanonical,
  CONVENTIONS,
  isNormalPlay,
  ruleFor,
  type RuleOfPlay,
} from '../../theory/conventions.js';
export { formatPreferences, parsePreferences, podiumRule } from '../../theory/preferences.js';
export { comparisonOf } from '../../theory/order.js';
