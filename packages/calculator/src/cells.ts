// What the tables of the calculator and of `play --for` have in common.

/** Replaces each `$a` and `${a}` in a text. */
export function withItems(text: string, itemFor: (name: string, typed: string) => string): string {
  return text.replace(
    /\$(?:\{([^{}]*)\}|(\p{L}[\p{L}\d_]*))/gu,
    (typed, braced?: string, bare?: string) => itemFor((braced ?? bare)!.trim().normalize(), typed),
  );
}

const PASSES = '(passes the limit on ';

export const isLimitCell = (text: string): boolean => text.includes(PASSES);

/** What stands in a cell that is too much work. Only the limits that can be raised have public names. */
export function limitCell(limit: string | undefined): string {
  return `${PASSES}${limit === 'steps' || limit === 'positions' || limit === 'nodes' ? limit : 'size'})`;
}
