import type { Phrase } from '@coalition-games/calculator';
import { tableText } from '@coalition-games/calculator/formats';
import { render } from 'katex';
import type { Cell, Line, Section } from '../protocol.js';
import { choiceButton, editableGrid, moveList, playableGrid, stepList } from './board.js';
import { type Change, copyButton, element, figure } from './dom.js';

/** Longer notation is easier to read, and to wrap, as plain text. */
const LONGEST_TYPESET = 120;
/** From so many columns on, a phone shows each row as a list. */
const WIDE = 4;

const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

function notation({ text, latex, whole }: Phrase, isTypeset: boolean): HTMLElement {
  const shown = element('span', { className: 'notation' }, text);
  if (latex && isTypeset && text.length <= LONGEST_TYPESET)
    render(latex, shown, { throwOnError: false, strict: false });
  const copy = latex && copyButton('Copy LaTeX', `Copy ${text.slice(0, 60)} as LaTeX`, () => latex);
  const copyWhole = whole && copyButton('Copy', `Copy all of ${text.slice(0, 60)}`, () => whole);
  return element('span', { className: 'result' }, shown, copyWhole, copy);
}

function table(
  heading: readonly Cell[],
  rows: readonly (readonly Cell[])[],
  show: (cell: Phrase) => Node,
): HTMLElement {
  const cellOf = (cell: Cell, k: number): HTMLElement => {
    const made = element('td', {}, typeof cell === 'string' ? cell : show(cell));
    made.dataset.heading = textOf(heading[k] ?? '');
    return made;
  };
  const phrases = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? { text: cell } : cell)),
  );
  const all = [
    ...(heading.length > 0 ? [heading.map(textOf)] : []),
    ...phrases.map((row) => row.map(({ text, whole = text }) => whole)),
  ];
  return element(
    'div',
    { className: 'scrolls' },
    element(
      'table',
      { className: heading.length >= WIDE && !textOf(heading[0]!).includes('\\') ? 'wide' : '' },
      heading.length > 0 &&
        element('tr', {}, ...heading.map((cell) => element('th', {}, textOf(cell)))),
      ...rows.map((row) => element('tr', {}, ...row.map(cellOf))),
    ),
    element(
      'div',
      { className: 'choices' },
      copyButton('Copy table', 'Copy the table', () => all.map((row) => row.join('\t')).join('\n')),
      copyButton('Copy as CSV', 'Copy as CSV', () =>
        tableText('csv', heading.map(textOf), phrases),
      ),
      copyButton('Copy as LaTeX', 'Copy as LaTeX', () =>
        tableText('latex', heading.map(textOf), phrases),
      ),
    ),
  );
}

function line({ number, typed, shown, hasFailed }: Line): HTMLElement {
  const answer =
    'svg' in shown
      ? figure(shown)
      : 'rows' in shown
        ? table(shown.heading, shown.rows, (cell) => notation(cell, true).firstChild!)
        : shown.text.includes('\n')
          ? element('pre', {}, shown.text)
          : notation(shown, true);
  const made = element(
    'div',
    { className: 'line' },
    element('code', {}, typed),
    element('div', { className: hasFailed ? 'answer failed' : 'answer' }, answer),
    'note' in shown && element('p', { className: 'wraps' }, shown.note),
  );
  made.dataset.line = String(number);
  return made;
}

export function section(parts: Section, change: Change): HTMLElement {
  const {
    title,
    note,
    table: rows,
    text,
    pictures,
    grid,
    choices,
    moves,
    signs,
    steps,
    lines,
    isPlain,
  } = parts;
  return element(
    'section',
    {},
    element('h2', {}, title),
    note && element('p', {}, note),
    rows &&
      table(rows[0]!, rows.slice(1), (cell) =>
        isPlain ? element('span', { className: 'notation' }, cell.text) : notation(cell, false),
      ),
    text && element('pre', { className: 'wraps' }, text),
    pictures && element('div', { className: 'pictures' }, ...pictures.map(figure)),
    grid && (grid.isEditable ? editableGrid(grid, change) : playableGrid(grid, grid.moves, change)),
    moves && moveList(moves, signs, change),
    steps && stepList(steps),
    choices &&
      element(
        'div',
        { className: 'choices' },
        ...choices.map((choice) => choiceButton(choice, change)),
      ),
    ...(lines ?? []).map(line),
  );
}
