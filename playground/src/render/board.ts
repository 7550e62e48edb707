import type { Choice, Grid, Move, Section } from '../protocol.js';
import { type Change, element } from './dom.js';

/** What lies along each axis, and the bars that part its items. */
const AXES = [
  ['column', ''],
  ['row', '|'],
  ['layer', '||'],
] as const;

/** Boards with more cells get no thumbnails. */
const MOST_THUMBNAIL_CELLS = 400;
const MOVES_A_PAGE = 60;

const colourOf = (player: number): string => String((player - 1) % 6);

/** A box as its layers. `make` gives the element for the cell at a place in the text. */
function layersOf(
  text: string,
  signs: string,
  make: (place: number, label: string) => HTMLElement,
): HTMLElement {
  const layers = Array.from(
    text.matchAll(/[^|]+(?:\|[^|]+)*/g),
    ({ 0: layer, index: start }, z) => {
      const rows = Array.from(layer.matchAll(/[^|]+/g), ({ 0: row, index }, y) => {
        const cells = Array.from(row, (sign, x) => {
          const cell = make(
            start + index + x,
            `layer ${z + 1}, row ${y + 1}, column ${x + 1}: ${sign}`,
          );
          cell.classList.add('cell');
          cell.dataset.sign = '.#'.includes(sign)
            ? sign
            : String(signs.replace(/[.#]/g, '').indexOf(sign) % 6);
          cell.textContent = '.#'.includes(sign) ? '' : sign;
          return cell;
        });
        return element('span', { className: 'row' }, ...cells);
      });
      return element('span', { className: 'layer' }, ...rows);
    },
  );
  return element('span', { className: 'layers' }, ...layers);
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

function boardOf(
  text: string,
  signs: string,
  onClick: (place: number, event: MouseEvent) => void,
): HTMLElement {
  const cellAt = (place: number, ariaLabel: string): HTMLElement =>
    element('button', {
      id: `cell${place}`,
      ariaLabel,
      onclick: (event) => {
        onClick(place, event);
      },
    });
  return element(
    'div',
    { className: 'scrolls board', onkeydown: moveFocus },
    layersOf(text, signs, cellAt),
  );
}

/** Each click changes the board at once, so the next builds on it whether or not an answer has come. */
export function editableGrid({ text: given, signs, axes }: Grid, change: Change): HTMLElement {
  let text = given;
  const edit = (next: string): void => {
    const focused = document.activeElement?.id ?? '';
    text = next;
    whole.firstChild!.replaceWith(draw());
    document.getElementById(focused)?.focus({ preventScroll: true });
    change({ board: text, played: '' });
  };
  const draw = (): HTMLElement =>
    boardOf(text, signs, (place) => {
      edit(
        text.slice(0, place) +
          signs.charAt((signs.indexOf(text.charAt(place)) + 1) % signs.length) +
          text.slice(place + 1),
      );
    });
  const sizes = AXES.slice(0, axes).flatMap(([name], axis) =>
    [true, false].map((grows) =>
      element(
        'button',
        {
          id: `${grows ? 'more' : 'fewer'}${axis}`,
          onclick: () => {
            edit(resized(text, signs, axis, grows));
          },
        },
        `${grows ? '+' : '−'} ${name}`,
      ),
    ),
  );
  const whole = element(
    'div',
    {},
    draw(),
    element('div', { className: 'choices' }, 'Click a cell to change it.', ...sizes),
  );
  return whole;
}

/** The cells that have been picked for the next move, and the board that they are on. */
let picking = { text: '', places: [] as number[] };
/** Cells that were clicked while it was not the user's turn. */
let waiting: number[] = [];

export function forgetClicks(): void {
  waiting = [];
  picking.places = [];
}

/** The move that some picked cells stand for, if they leave no doubt. Of two on the same cells, the piece goes to the earlier. */
function moveBy(
  places: readonly number[],
  candidates: readonly Move[],
  isConfirmed: boolean,
): Move | undefined {
  const exact = candidates.filter((move) => move.places.length === places.length);
  if (candidates.length > 1 && exact.length < (isConfirmed ? 1 : candidates.length))
    return undefined;
  const order = ({ text }: Move): string =>
    places.map((place) => Number(text[place] === '#')).join('');
  return (exact.length > 0 ? exact : candidates).toSorted((a, b) =>
    order(a).localeCompare(order(b)),
  )[0];
}

/** `moves` are those of the user. A click picks a cell, and a move is made once the picked cells tell which. */
export function playableGrid(
  { text, signs, last = [] }: Grid,
  moves: readonly Move[] | undefined,
  change: Change,
): HTMLElement {
  if (picking.text !== text) picking = { text, places: [] };
  let hasMoved = false;
  const matching = (places: readonly number[]): Move[] =>
    (moves ?? []).filter((move) => places.every((place) => move.places.includes(place)));
  const mark = (): void => {
    const candidates = matching(picking.places);
    const lit = new Set(candidates.flatMap((move) => (move.wins ? move.places : [])));
    const open = new Set(
      picking.places.length > 0 ? candidates.flatMap((move) => move.places) : [],
    );
    for (const cell of board.querySelectorAll('.cell')) {
      const place = Number(cell.id.slice(4));
      cell.classList.toggle('lit', lit.has(place) && !picking.places.includes(place));
      cell.classList.toggle('open', open.has(place) && !picking.places.includes(place));
      cell.ariaPressed = String(picking.places.includes(place));
    }
  };
  const pick = (place: number): void => {
    if (!moves || hasMoved) {
      waiting.push(place);
      return;
    }
    const isAgain = picking.places.includes(place);
    const longer = isAgain ? picking.places : [...picking.places, place];
    const places = matching(longer).length > 0 ? longer : [place];
    const move = moveBy(places, matching(places), isAgain);
    picking.places = move || isAgain || matching(places).length === 0 ? [] : places;
    mark();
    hasMoved = move !== undefined;
    if (move) change(move.fields);
  };
  const board = boardOf(text, signs, (place, { detail }) => {
    if (detail < 2) pick(place);
  });
  for (const { places, player } of last)
    for (const place of places)
      board.querySelector<HTMLElement>(`#cell${place}`)!.dataset.mover = colourOf(player);
  mark();
  if (moves)
    queueMicrotask(() => {
      waiting.splice(0).forEach(pick);
    });
  return board;
}

/** Each move has its player's colour, as on the board. */
export function stepList(steps: NonNullable<Section['steps']>): HTMLElement {
  const items = steps.map(({ player, label }, k) => {
    const item = element('li', {}, `${k + 1}. Player ${player}: `, element('code', {}, label));
    item.dataset.mover = colourOf(player);
    return item;
  });
  return element('ol', { className: 'steps' }, ...items);
}

export function choiceButton({ label, fields }: Choice, change: Change): HTMLElement {
  return element(
    'button',
    {
      id: label.replace(/\W/g, ''),
      onclick: ({ detail }) => {
        if (detail < 2) change(fields);
      },
    },
    label,
  );
}

/** A page of moves at a time, and only boards that are in view are drawn. */
export function moveList(
  moves: readonly Move[],
  signs: string | undefined,
  change: Change,
): HTMLElement {
  const list = element('div', { className: 'choices moves' });
  const drawings = new Map<Element, () => void>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      drawings.get(target)!();
      observer.unobserve(target);
    }
  });
  const buttonFor = ({ text, label, places, fields, wins }: Move, k: number): HTMLElement => {
    const ariaLabel = wins ? `${label}, which wins` : label;
    const button = element(
      'button',
      {
        id: `move${k}`,
        className: wins ? 'wins' : '',
        ariaLabel,
        onclick: ({ detail }) => {
          if (detail < 2) change(fields);
        },
      },
      element('span', {}, label),
      wins && element('span', { className: 'tick' }, 'wins'),
    );
    if (signs && text !== '' && text.length <= MOST_THUMBNAIL_CELLS) {
      drawings.set(button, () => {
        button.firstChild!.replaceWith(
          layersOf(text, signs, (place) =>
            element('span', { className: places.includes(place) ? 'lit' : '' }),
          ),
        );
      });
      observer.observe(button);
    }
    return button;
  };
  const more = element('button', { id: 'moreMoves' });
  const addPage = (): void => {
    const shown = list.childElementCount;
    list.append(
      ...moves.slice(shown, shown + MOVES_A_PAGE).map((move, k) => buttonFor(move, shown + k)),
    );
    more.textContent = `More moves (${moves.length - list.childElementCount} left)`;
    more.hidden = list.childElementCount === moves.length;
  };
  more.onclick = addPage;
  addPage();
  return element('div', {}, list, more);
}
