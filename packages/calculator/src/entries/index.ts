// For the command line and the playground. It is no public API.
export type { Settings } from '../context.js';
export { asker, factsOf } from '../facts.js';
export { movesOf, podiumMovesOf } from '../moves.js';
export { BUILT_IN_NAMES, type Host, Session, type SharedTable } from '../session.js';
export {
  linesOf,
  type Manner,
  type Phrase,
  phraseOf,
  show,
  type Shown,
  type ShownTable,
} from '../show.js';
export type { Work } from '../storage.js';
export { nextLineAt } from '../syntax/parser.js';
export { Fault } from '../syntax/fault.js';
export type { Thing } from '../things/thing.js';
export { lettersOf, playersWith, winnersText } from '../winners.js';
