// Splits the text of a graph into lines of names and bracketed groups, as CSV and Python write them.

export type Item = string | Group;

/** A list, a tuple or a set; or a dict, whose items are its keys and values in turn. */
export interface Group {
  isDict: boolean;
  readonly isTuple: boolean;
  readonly items: Item[];
}

const TOKEN =
  /"([^"\r\n]*)"|'([^'\r\n]*)'|(-?[\p{L}\p{M}\d_]+(?:\.\d*(?:e[-+]\d+)?)?)|[^ \t\u00a0\ufeff]/gu;
const DEEPEST = 20;

export function nameOf(item: Item): string {
  return typeof item === 'string' ? item : `(${item.items.map(nameOf).join()})`;
}

/** The lines that are not empty, or undefined if the text is not made of names and balanced brackets. */
export function readItems(text: string): Item[][] | undefined {
  // On a single line such as "0 1, 1 2" or "0,1; 1,2", the weaker separator ends a row.
  const rowEnd = /[\r\n]/.test(text.trim())
    ? undefined
    : [/\w[ ,]+\w+\s*(;)/u, /\w +\w+\s*(,)/u]
        .map((pattern) => pattern.exec(text)?.[1])
        .find(Boolean);
  const lines: Item[][] = [[]];
  const open: Group[] = [];
  for (const [token, ...names] of text.matchAll(TOKEN)) {
    const [name, inner] = [names.find((one: string | undefined) => one !== undefined), open.at(-1)];
    const items = inner?.items ?? lines.at(-1)!;
    if (name !== undefined) items.push(...(name === '' ? [] : [name.normalize()]));
    else if ('([{'.includes(token)) {
      const group = { isDict: false, isTuple: token === '(', items: [] };
      if (open.push(group) > DEEPEST) return undefined;
      items.push(group);
    } else if (inner && ')]}'.includes(token)) {
      inner.isDict ||= token === '}' && inner.items.length === 0;
      open.pop();
    } else if (inner && token === ':') inner.isDict = true;
    else if (!',;\r\n\u001a'.includes(token)) return undefined;
    else if (!inner && (token === rowEnd || '\r\n'.includes(token))) lines.push([]);
  }
  return open.length > 0 ? undefined : lines.filter(({ length }) => length > 0);
}
