// Small parts of the page. Text only ever enters it through lit-html, which never reads text as markup.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Answer, State } from '../protocol.js';
import { withButtons } from './lattice.js';

/** What the parts of the page can do. */
export interface Actions {
  /** Changes some fields, and asks again. */
  readonly change: (fields: Partial<State>) => void;
  /** Draws the same answer again, after a click that needs no new one. */
  readonly redraw: () => void;
  /** Picks an element of a lattice. */
  readonly pick: (index: number) => void;
}

export const byId = (id: string): HTMLElement => document.getElementById(id)!;

export function copyButton(label: string, ariaLabel: string, textOf: () => string): TemplateResult {
  const copy = async (button: HTMLElement): Promise<void> => {
    await navigator.clipboard.writeText(textOf());
    button.textContent = 'Copied';
    setTimeout(() => (button.textContent = label), 1500);
  };
  const onClick = ({ currentTarget }: Event): void => {
    copy(currentTarget as HTMLElement).catch(() => prompt('Copy this:', textOf()));
  };
  return html`<button class="copy" aria-label=${ariaLabel} .textContent=${label} @click=${onClick}></button>`;
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The libraries make the SVG, with users' text escaped. */
function drawingOf(svg: string): HTMLElement {
  const drawing = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  // Smaller than this, labels cannot be read, so the figure scrolls instead.
  drawing.style.minWidth = `calc(0.74 * ${drawing.getAttribute('width')!.replace(/\d$/, '$&px')})`;
  return drawing;
}

/** With `lattice`, the elements of the picture can be picked. */
export function figure(
  { svg, tikz = '', caption = '' }: { svg: string; tikz?: string | undefined; caption?: string },
  lattice?: { marks: NonNullable<Answer['marks']>; pick: Actions['pick'] },
): TemplateResult {
  const save = (): void => {
    download(`${caption || 'picture'}.svg`, 'image/svg+xml', svg);
  };
  const draw = (): Element =>
    lattice ? withButtons(drawingOf(svg), lattice.marks, lattice.pick) : drawingOf(svg);
  return html`<div class="picture">
    <figure>${caption ? html`<figcaption>${caption}</figcaption>` : nothing}${guard([svg, lattice?.marks], draw)}</figure>
    <div class="choices">
      <button @click=${save}>Download SVG</button>${copyButton('Copy TikZ', 'Copy TikZ', () => tikz)}
    </div>
  </div>`;
}

/** The line of the input around the fault, with a caret under its column. */
export function caret(input: string, line: number, column: number): TemplateResult {
  const from = Math.max(0, column - 25);
  const characters = Array.from((input.split('\n')[line - 1] ?? '').replaceAll('\t', ' '));
  return html`<pre>${`${characters.slice(from, from + 50).join('')}\n${' '.repeat(column - 1 - from)}^`}</pre>`;
}
