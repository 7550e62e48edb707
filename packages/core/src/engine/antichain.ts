import { truncate } from './words.js';

/**
 * Shrinks a list, in place, to its maximal items under a preorder. Of equivalent items the first
 * stays.
 */
export function keepMaximal(list: number[], leq: (a: number, b: number) => boolean): number[] {
  let size = 0;
  candidates: for (const item of list) {
    for (let k = 0; k < size; k++) if (leq(item, list[k]!)) continue candidates;
    let kept = 0;
    for (let k = 0; k < size; k++) if (!leq(list[k]!, item)) list[kept++] = list[k]!;
    list[kept] = item;
    size = kept + 1;
  }
  truncate(list, size);
  return list;
}
