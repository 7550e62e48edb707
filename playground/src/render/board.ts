// A board whose cells can be clicked, to edit it or to make a move.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Grid, MoveChoice } from '../protocol.js';
import type { Actions } from './parts.js';

/** What lies along each axis, and the bars that part its items. */
const AXES = [
  ['column', ''],
  ['row', '|'],
  ['layer', '||'],
] as const;

export const colourOf = (player: number): string => String((player - 1) % 6);

interface BoardCell {
  /** In the text of the board. */
  readonly place: number;
  readonly label: string;
  /** What is written on it, and what it is coloured by. */
  readonly sign: string;
  readonly kind: string;
}

/** A box as its layers. */
export function layersOf(
  text: string,
  signs: string,
  draw: (cell: BoardCell) => TemplateResult,
): TemplateResult {
  const pieces = signs.replace(/[.#]/g, '');
  const layers = Array.from(
    text.matchAll(/[^|]+(?:\|[^|]+)*/g),
    ({ 0: layer, index: start }, z) => {
      const rows = Array.from(layer.matchAll(/[^|]+/g), ({ 0: row, index }, y) => {
        const cells = Array.from(row, (sign, x) =>
          draw({
            place: start + index + x,
            label: `layer ${z + 1}, row ${y + 1}, column ${x + 1}: ${sign}`,
            sign: pieces.includes(sign) ? sign : '',
            kind: pieces.includes(sign) ? String(pieces.indexOf(sign) % 6) : sign,
          }),
        );
        return html`<span class="row" style="--row: ${y}">${cells}</span>`;
      });
      return html`<span class="layer">${rows}</span>`;
    },
  );
  return html`<span class="layers">${layers}</span>`;
}

/** The text with one more item along an axis, or one fewer. */
function resized(text: string, signs: string, axis: number, grows: boolean): string {
  const bars = AXES[axis]![1];
  return text
    .split(new RegExp(`(\\|{${axis + 1},})`))
    .map((block, k) => {
      if (k % 2 === 1) return block;
      const items = block.split(bars);
      const blank = (items[0] ?? '.').replace(/[^|]/g, signs.charAt(0));
      return (grows ? [...items, blank] : items.slice(0, Math.max(1, items.length - 1))).join(bars);
    })
    .join('');
}

/** Left and right go along all cells, and up and down stay in their column, from layer to layer. */
function moveFocus(event: KeyboardEvent): void {
  const cell = event.target as HTMLElement;
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[
    event.key
  ];
  if (!step) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('.cell')];
  cells[cells.indexOf(cell) + step[0]! * cell.parentElement!.childElementCount + step[1]!]?.focus();
}

/** How a cell stands out in play. */
interface Look {
  readonly className?: string;
  readonly isPressed?: boolean;
  readonly mover?: string | undefined;
}

function boardOf(
  { text, signs, isHex }: Grid,
  onClick: (place: number, event: MouseEvent) => void,
  lookOf?: (place: number) => Look,
): TemplateResult {
  const buttonOf = ({ place, label, sign, kind }: BoardCell): TemplateResult => {
    const { className = '', isPressed, mover } = lookOf?.(place) ?? {};
    const click = (event: MouseEvent): void => {
      onClick(place, event);
    };
    return html`<button
      id="cell${place}"
      class="cell ${className}"
      aria-label=${label}
      aria-pressed=${isPressed ?? nothing}
      data-sign=${kind}
      data-mover=${mover ?? nothing}
      @click=${click}
    >${sign}</button>`;
  };
  return html`<div class="scrolls board ${isHex ? 'hex' : ''}" @keydown=${moveFocus}>${layersOf(text, signs, buttonOf)}</div>`;
}

/** Each click changes the board at once, so the next builds on it whether or not an answer has come. */
const edited = new WeakMap<Grid, string>();

export function editableGrid(grid: Grid, { change, redraw }: Actions): TemplateResult {
  const { signs, axes } = grid;
  const text = edited.get(grid) ?? grid.text;
  const edit = (board: string): void => {
    edited.set(grid, board);
    redraw();
    change({ board, played: '' });
  };
  const cycle = (place: number): void => {
    const sign = signs.charAt((signs.indexOf(text.charAt(place)) + 1) % signs.length);
    edit(text.slice(0, place) + sign + text.slice(place + 1));
  };
  const sizes = AXES.slice(0, axes).flatMap(([name], axis) =>
    [true, false].map((grows) => {
      const resize = (): void => {
        edit(resized(text, signs, axis, grows));
      };
      return html`<button @click=${resize}>${grows ? '+' : '−'} ${name}</button>`;
    }),
  );
  return html`<div>${boardOf({ ...grid, text }, cycle)}<div class="choices">Click a cell to change it.${sizes}</div></div>`;
}

/** The cells that have been picked for the next move, and the board that they are on. */
let picking = { text: '', places: [] as number[] };
/** Cells that were clicked while it was not the user's turn. */
let waiting: number[] = [];

/** The boards on which a move has been made, and whose answer is on its way. */
const moved = new WeakSet<Grid>();

export function forgetClicks(): void {
  waiting = [];
  picking.places = [];
}

/** The move that some picked cells stand for, if they leave no doubt. Of two on the same cells, the piece goes to the earlier. */
function moveBy(
  places: readonly number[],
  candidates: readonly MoveChoice[],
  isConfirmed: boolean,
): MoveChoice | undefined {
  const exact = candidates.filter((move) => move.places.length === places.length);
  if (candidates.length > 1 && exact.length < (isConfirmed ? 1 : candidates.length))
    return undefined;
  const order = ({ text }: MoveChoice): string =>
    places.map((place) => Number(text[place] === '#')).join('');
  return (exact.length > 0 ? exact : candidates).toSorted((a, b) =>
    order(a).localeCompare(order(b)),
  )[0];
}

/** A click picks a cell, and a move is made once the picked cells tell which. */
export function playableGrid(grid: Grid, { change, redraw }: Actions): TemplateResult {
  const { text, last = [], moves, isOver } = grid;
  if (picking.text !== text) picking = { text, places: [] };
  if (isOver) forgetClicks();
  const matching = (places: readonly number[]): MoveChoice[] =>
    (moves ?? []).filter((move) => places.every((place) => move.places.includes(place)));
  const pick = (place: number): void => {
    if (!moves || moved.has(grid)) {
      if (!isOver) waiting.push(place);
      return;
    }
    const isAgain = picking.places.includes(place);
    const longer = isAgain ? picking.places : [...picking.places, place];
    const places = matching(longer).length > 0 ? longer : [place];
    const move = moveBy(places, matching(places), isAgain);
    picking.places = move || isAgain || matching(places).length === 0 ? [] : places;
    if (move) moved.add(grid);
    redraw();
    if (move) change(move.fields);
  };
  if (moves && !moved.has(grid))
    queueMicrotask(() => {
      waiting.splice(0).forEach(pick);
    });

  const candidates = matching(picking.places);
  const lit = new Set(candidates.flatMap((move) => (move.isBest ? move.places : [])));
  const open = new Set(picking.places.length > 0 ? candidates.flatMap((move) => move.places) : []);
  const movers = new Map(
    last.flatMap(({ places, player }) => places.map((place) => [place, colourOf(player)] as const)),
  );
  const lookOf = (place: number): Look => {
    const isPressed = picking.places.includes(place);
    const className = isPressed
      ? ''
      : `${lit.has(place) ? 'lit' : ''} ${open.has(place) ? 'open' : ''}`;
    return { className, isPressed, mover: movers.get(place) };
  };
  const onClick = (place: number, { detail }: MouseEvent): void => {
    if (detail < 2) pick(place);
  };
  return boardOf(grid, onClick, lookOf);
}
