// Turns answers into elements. Text only ever enters the page as text nodes.
import type { Answer, Cell, Picture, Section } from './protocol.js';

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function copy(latex: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(latex);
    button.textContent = 'Copied';
  } catch {
    prompt('Copy the LaTeX:', latex);
  }
}

function cellContent(cell: Cell): (Node | string)[] {
  if (typeof cell === 'string') return [cell];
  const button = element('button', { ariaLabel: `Copy ${cell.text} as LaTeX` }, 'Copy LaTeX');
  button.onclick = () => void copy(cell.latex, button);
  return [cell.text, button];
}

function figure({ caption, svg }: Picture): HTMLElement {
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  return element('figure', {}, element('figcaption', {}, caption), drawing);
}

export function section({ title, table, text, pictures }: Section): HTMLElement {
  const rows = table?.map((row, k) =>
    element(
      'tr',
      {},
      ...row.map((cell) => element(k === 0 ? 'th' : 'td', {}, ...cellContent(cell))),
    ),
  );
  const parts = [
    rows && element('div', { className: 'scrolls' }, element('table', {}, ...rows)),
    text && element('pre', {}, text),
    pictures && element('div', { className: 'pictures' }, ...pictures.map(figure)),
  ];
  return element(
    'section',
    {},
    element('h2', {}, title),
    ...parts.filter((part) => typeof part === 'object'),
  );
}

/** The line of the input around the fault, with a caret under its column. */
export function caret(input: string, line: number, column: number): HTMLElement {
  const from = Math.max(0, column - 25);
  const characters = Array.from((input.split('\n')[line - 1] ?? '').replaceAll('\t', ' '));
  return element(
    'pre',
    {},
    `${characters.slice(from, from + 50).join('')}\n${' '.repeat(column - 1 - from)}^`,
  );
}

/** Makes the games of a drawn lattice into buttons, and lights up the marked ones. */
export function enliven(
  root: Element,
  marks: NonNullable<Answer['marks']>,
  pick: (index: number) => void,
): void {
  for (const node of root.querySelectorAll<SVGGElement>('g.node')) {
    const index = Number(node.id.slice(1));
    const names = Object.keys(marks).filter((name) => marks[name]!.includes(index));
    const { x, y, width, height } = node.getBBox();
    const plate = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
    const box = { x: x - 5, y: y - 3, width: width + 10, height: height + 6, rx: 4 };
    for (const [name, value] of Object.entries(box)) plate.setAttribute(name, String(value));
    node.querySelector('title')?.replaceWith(plate);
    node.classList.add(...names);
    Object.assign(node, {
      role: 'button',
      tabIndex: 0,
      ariaPressed: String(names.includes('picked')),
    });
    node.onclick = () => {
      pick(index);
    };
    node.onkeydown = (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pick(index);
    };
  }
}
