// Writes a table row by row, as aligned text, CSV, Markdown or LaTeX.
import {
  columnsFor,
  escapeLatex,
  inlineLatex,
  printable,
} from '@coalition-games/core/internal/support';
import stringWidth from 'string-width';
import { stringify } from 'csv-stringify/sync';
import type { Layout } from '../things/thing.js';
import type { Phrase, ShownTable } from './show.js';

export const FORMATS = ['text', 'csv', 'markdown', 'latex'] as const;
export type TableFormat = (typeof FORMATS)[number];

/** A cell as text. Notation is mathematics, and is set as such. */
export interface TableCell {
  readonly text: string;
  readonly kind: 'words' | 'count' | 'notation' | 'latex';
}

type Row = readonly TableCell[];

/** Writes one table, piece by piece. */
export interface TableWriter {
  start(heading: Row | undefined): string;
  row(cells: Row): string;
  end(): string;
}

const texts = (cells: Row): string[] => cells.map(({ text }) => inlineLatex(text));

function asText(samples: readonly Row[]): TableWriter {
  const line = columnsFor(samples.map(texts), stringWidth);
  // A game that stands alone keeps its lines.
  const row = (cells: Row): string =>
    cells.length === 1 ? `${cells[0]!.text.trimEnd()}\n` : line(texts(cells));
  return { start: (heading) => (heading ? row(heading) : ''), row, end: () => '' };
}

/** What a spreadsheet would take for a date, or for a number that it writes otherwise, as it would the board `.123`. */
const DATE = /^\d+(?:[-/ ]\d+)+$/;
const NUMBER = /^(?:(?=.*\.)(?=.*\d)[\d.]+|\d+e\d+|0\d+|\d{12,})$/i;

/** An apostrophe keeps a spreadsheet from changing text, or taking it for a formula. */
function asCsv(): TableWriter {
  const guarded = ({ text, kind }: TableCell): string | number => {
    // As a number, a negative integer is not taken for a formula.
    if (/^-[1-9]\d{0,10}$/.test(text)) return Number(text);
    return DATE.test(text) || (kind === 'words' && NUMBER.test(text))
      ? `'${text}`
      : inlineLatex(text);
  };
  const row = (cells: Row): string => stringify([cells.map(guarded)], { escape_formulas: true });
  return { start: (heading) => (heading ? row(heading) : ''), row, end: () => '' };
}

function markdownCell({ text, kind }: TableCell): string {
  if (kind === 'latex') return `$${inlineLatex(text)}$`;
  if (kind === 'notation' && !/[`\\]/.test(text)) return `\`${text.replaceAll('|', '\\|')}\``;
  return text.replace(/[\\`*_[\]<>|~&$]/g, '\\$&').replaceAll('\n', ' ');
}

function asMarkdown(): TableWriter {
  const row = (cells: Row): string => `| ${cells.map(markdownCell).join(' | ')} |\n`;
  return {
    start: (heading) => (heading ? `${row(heading)}|${' --- |'.repeat(heading.length)}\n` : ''),
    row,
    end: () => '',
  };
}

const RELATIONS = new Map([
  ['<', '$<$'],
  ['>', '$>$'],
  ['=', '$=$'],
  ['||', '$\\parallel$'],
]);

function latexCell({ text, kind }: TableCell): string {
  if (kind === 'latex') return `$${inlineLatex(text)}$`;
  // In text, a lone blank or hyphen needs no guard.
  return (
    RELATIONS.get(text) ??
    escapeLatex(text)
      .replace(/(?<=[\w,.])\\ (?=\w)/g, ' ')
      .replace(/\{-\}(?!\{-\})/g, '-')
  );
}

function asLatex(samples: readonly Row[]): TableWriter {
  const row = (cells: Row): string => `${cells.map(latexCell).join(' & ')} \\\\\n`;
  const open = `\\begin{tabular}{${'l'.repeat(samples[0]!.length)}}\n\\hline\n`;
  return {
    start: (heading) => open + (heading ? `${row(heading)}\\hline\n` : ''),
    row,
    end: () => '\\hline\n\\end{tabular}\n',
  };
}

/** In points: the text of LaTeX's article, a digit, and the space between two columns. */
const [LINE_WIDTH, LETTER_WIDTH, COLUMN_GAP] = [345, 5.5, 12];

/** A grid that is wider than the page goes on in further tables, each with the labels of the rows. */
function asLatexGrid(): TableWriter {
  const rows: Row[] = [];
  let hasHeading = false;
  const shownLength = ({ text, kind }: TableCell): number =>
    kind === 'latex'
      ? 1.2 * text.replace(/\\[a-zA-Z]+/g, 'x').replace(/\\(?=.)|(?<!\\)[{}]|\s/g, '').length
      : text.length;
  const widthOf = (column: number): number =>
    COLUMN_GAP +
    LETTER_WIDTH * rows.reduce((most, row) => Math.max(most, shownLength(row[column]!)), 0);
  const end = (): string => {
    const blocks: number[][] = [];
    for (let [column, room] = [1, -1]; column < (rows[0]?.length ?? 0); column++) {
      if ((room -= widthOf(column)) < 0) {
        blocks.push([0]);
        room = LINE_WIDTH - widthOf(0) - widthOf(column);
      }
      blocks.at(-1)!.push(column);
    }
    const tabulars = blocks.map((columns) => {
      const own = rows.map((row) => columns.map((column) => row[column]!));
      return wholeText(asLatex(own), hasHeading ? own.shift() : undefined, own);
    });
    return tabulars.join('\n\\medskip\n');
  };
  const row = (cells: Row): string => (rows.push(cells), '');
  return {
    start(heading) {
      hasHeading = heading !== undefined;
      return heading ? row(heading) : '';
    },
    row,
    end,
  };
}

function wholeText(writer: TableWriter, heading: Row | undefined, rows: readonly Row[]): string {
  return writer.start(heading) + rows.map((row) => writer.row(row)).join('') + writer.end();
}

/** The samples settle the columns. The first is a whole row. */
export function tableWriter(
  format: TableFormat,
  samples: readonly Row[],
  layout?: Layout,
): TableWriter {
  if (format === 'latex' && layout?.kind === 'grid') return asLatexGrid();
  return { text: asText, csv: asCsv, markdown: asMarkdown, latex: asLatex }[format](samples);
}

export function cellFor(format: TableFormat, { text, latex, whole = text }: Phrase): TableCell {
  if (latex === undefined)
    return {
      text: printable(whole),
      kind: /^\d+$/.test(text) && !/^0\d/.test(text) ? 'count' : 'words',
    };
  return format === 'latex' ? { text: latex, kind: 'latex' } : { text: whole, kind: 'notation' };
}

/** A whole table. A list of facts has no heading, which only Markdown needs. */
export function tableText(format: TableFormat, { layout, heading, rows }: ShownTable): string {
  const titles =
    heading.length === 0 && format === 'markdown' ? rows[0]!.map(() => ({ text: '' })) : heading;
  const [first, ...cells] = [titles, ...rows].map((row) =>
    row.map((cell) => cellFor(format, cell)),
  );
  const writer = tableWriter(format, titles.length > 0 ? [first!, ...cells] : cells, layout);
  return wholeText(writer, titles.length > 0 ? first : undefined, cells);
}

/** An answer that is no table, so that it can stand between tables. Text that is LaTeX already stays as it is. */
export function phraseText(format: Exclude<TableFormat, 'text'>, phrase: Phrase): string {
  const lines = printable(phrase.text).trimEnd();
  if (lines.startsWith('\\begin{')) return `${lines}\n`;
  const [cell, isOneLine] = [cellFor(format, phrase), !lines.includes('\n')];
  if (format === 'csv') return isOneLine ? asCsv().row([cell]) : `${lines}\n`;
  if (format === 'markdown')
    return `${isOneLine ? markdownCell(cell) : lines.replace(/^/gm, '    ')}\n`;
  if (isOneLine) return `${latexCell(cell)}\n`;
  return `\\noindent\\texttt{${lines.split('\n').map(escapeLatex).join('\\newline\n')}}\n`;
}
