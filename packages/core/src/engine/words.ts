// Captured once, because globals are slow to reach inside Jest's sandbox.
export const { imul, clz32 } = Math;

/** Spreads the bits of a 32-bit word: the MurmurHash3 finalizer. */
export function mix(word: number): number {
  let h = imul(word ^ (word >>> 16), 0x85ebca6b);
  h = imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(hash);
}

/** The array itself if it has `length` items, or else a roomier copy. */
export function withRoom<T extends Int32Array | Float64Array | Uint8Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(length, 2 * array.length));
  larger.set(array);
  return larger;
}

/** Setting `length` would leave compiled code for a slow call. */
export function truncate(list: number[], size: number): void {
  while (list.length > size) list.pop();
}

/** Sorts in place and drops repeats. Most lists of options are short enough for insertion. */
export function sortUnique(list: number[]): void {
  if (list.length < 2) return;
  if (list.length > 24) list.sort((a, b) => a - b);
  let size = 1;
  for (let i = 1; i < list.length; i++) {
    const item = list[i]!;
    let at = size;
    while (at > 0 && list[at - 1]! > item) at--;
    if (at > 0 && list[at - 1] === item) continue;
    for (let k = size++; k > at; k--) list[k] = list[k - 1]!;
    list[at] = item;
  }
  truncate(list, size);
}
