import type { Form } from '../kernel/ids.js';
import type { NodeStore } from '../kernel/node-store.js';
import { type Fragment, PUNCTUATION, pushJoined, type Speller } from './spell.js';
import { type Style } from './style.js';

/** Braces around lists of options, with a bar between the lists. */
export function tuplePieces<N extends number>(
  slots: readonly (readonly N[])[],
  style: Style,
): Fragment<N>[] {
  const { open, close, comma, bar, space, empty } = PUNCTUATION[style];
  const pieces: Fragment<N>[] = [open];
  slots.forEach((options, index) => {
    if (index > 0) pieces.push(space + bar + space);
    if (options.length > 0) pushJoined(pieces, options, comma);
    else if (empty) pieces.push(empty);
  });
  pieces.push(close);
  return pieces;
}

/** Writes forms as tuples. A zero at the top keeps its bars, which tell the number of players. */
export function tupleSpeller(store: NodeStore<Form>, root: Form, style: Style): Speller<Form> {
  return (node) =>
    node !== root && store.height[node] === 0 ? ['0'] : tuplePieces(store.sortedSlots(node), style);
}
