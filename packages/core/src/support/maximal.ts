/** The maximal items in a preorder, as the undominated options are. Of equivalent ones the first stays. */
export function maximal<T>(items: readonly T[], isAtMost: (a: T, b: T) => boolean): T[] {
  let kept: T[] = [];
  for (const a of items) {
    if (!kept.some((b) => isAtMost(a, b))) kept = [...kept.filter((b) => !isAtMost(b, a)), a];
  }
  return kept;
}
