// Draws an answer's sections, and looks after the focus, which a move may take its button from under.
import { render } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Answer } from '../protocol.js';
import { type Actions, byId } from './parts.js';
import { section } from './sections.js';

/** The id of the element that had the focus, while that has gone and nothing has taken its place. */
let lostFocus: string | undefined;

/** Never Undo, or the key that made a move would take it back. */
function restoreFocus(results: HTMLElement, { sections, isPartial }: Answer): void {
  if (lostFocus === undefined) return;
  const isSettled = !isPartial || sections.some(({ turn }) => turn?.result !== undefined);
  const next =
    document.getElementById(lostFocus) ??
    results.querySelector<HTMLElement>('.moves button') ??
    (isSettled ? results.querySelector<HTMLElement>('h2') : null);
  next?.focus({ preventScroll: true });
  if (next || isSettled) lostFocus = undefined;
}

export function drawResults(answer: Answer, actions: Actions): void {
  const [results, focused] = [byId('results'), document.activeElement];
  const hadFocus = results.contains(focused);
  const oldFigure = results.querySelector('figure');
  const { sections, marks } = answer;
  render(
    repeat(
      sections,
      ({ id }, k) => id ?? k,
      (parts) => section(parts, marks, actions),
    ),
    results,
  );
  const figure = results.querySelector('figure');
  if (marks && figure && figure !== oldFigure)
    figure.scrollLeft = (figure.scrollWidth - figure.clientWidth) / 2;
  if (document.activeElement !== document.body) lostFocus = undefined;
  else if (hadFocus) lostFocus = focused!.id;
  restoreFocus(results, answer);
}
