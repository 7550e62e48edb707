// Tables as text, CSV, Markdown and LaTeX, for all front ends. It is no public API.
export {
  cellFor,
  FORMATS,
  phraseText,
  type TableCell,
  type TableFormat,
  tableText,
  tableWriter,
  type TableWriter,
} from '../output/formats.js';
export { limitCell, patternsIn } from '../output/patterns.js';
