// What all readers and printers share. It is no public API.
export { joinsBars } from '../../notation/latex.js';
export { checkText, END, parseErrorAt, Scanner } from '../../notation/scanner.js';
export { asSubscript, asSuperscript } from '../../notation/small-digits.js';
export { escapeLatex, inlineLatex } from '../../notation/latex-text.js';
export { readImpartialTree } from '../../notation/built-in-names.js';
export { checkNames, freshNames, readName } from '../../notation/names.js';
export { parseDefinitions, playersIn } from '../../notation/parse.js';
export {
  noPlayersShown,
  playersShownBy,
  readTuples,
  type TupleAlgebra,
} from '../../notation/reader.js';
export { type Reading, Scope, wrapped } from '../../notation/scope.js';
export { type Piece, spell, type Speller } from '../../notation/spell.js';
export { STYLES } from '../../notation/style.js';
export { tuplePieces } from '../../notation/tuples.js';
export { type Notation, writeBrief, writeWhole, writeWithin } from '../../notation/writer.js';
export { declareWritten, writtenOf } from '../../notation/written.js';
