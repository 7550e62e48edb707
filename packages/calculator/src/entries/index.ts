// The table of questions and the calculator, for the command line and the playground. It is no public API.
export { Answerer, question } from '../answerer.js';
export {
  ENDINGS,
  FIRST_SETTINGS,
  hasValues,
  objectionTo,
  preferencesIn,
  type Purpose,
  type Settings,
  sideOf,
  usesExactOrder,
} from '../context.js';
export { BUILT_IN_NAMES, type Host, namesModule, Session } from '../language/session.js';
export { Fault } from '../language/syntax/fault.js';
export { nextLineAt } from '../language/syntax/parser.js';
export { Match } from '../match.js';
export { readDefinitions, readValue } from '../notation.js';
export {
  type Display,
  linesOf,
  type Phrase,
  phraseOf,
  show,
  type Shown,
  type ShownTable,
} from '../output/show.js';
export { lettersOf, playersWith, type Verdict, winnersText } from '../output/winners.js';
export { cellsOf, quotientOptionsOf } from '../questions/quotients.js';
export {
  limitOf,
  Queue,
  type Reply,
  type SentQuestion,
  type Settled,
  type Setup,
  type Task,
  type Threads,
} from '../queue.js';
export {
  type Bindings,
  bindingsOf,
  filledIn,
  gridOf,
  type Range,
  wholeNumbers,
} from '../ranges.js';
export type { RulesetMaker } from '../rulesets.js';
export { storedQuestion, workOf } from '../storage.js';
export { type AnyValue, Position } from '../things/position.js';
export { bare, reduced } from '../things/reduced.js';
export {
  type Construction,
  type Layout,
  type Question,
  Reduced,
  type Table,
  type Thing,
} from '../things/thing.js';
