import { shorten } from '../support/checks.js';
import type { ParseError } from '../support/errors.js';
import { readName } from './names.js';
import { END, parseErrorAt, type Scanner } from './scanner.js';

/** What a text comes to: its definitions, and the expression after them if there is one. */
export interface Reading<N> {
  readonly defined: Map<string, N>;
  readonly result: N | undefined;
}

const DEFINES = /:?=|≔|\\coloneqq/y;
/** These brackets recurse on JavaScript's stack. */
const DEEPEST = 100;

/** Lets a name be used before, or inside, its own definition. */
export interface ForwardNames<N> {
  /** What the name stands for, until `bind` gives it its game. `start` is the place of its first use. */
  readonly declare: (name: string, start: number) => N;
  readonly bind: (declared: N, game: N) => void;
}

/** The names in one text, for either notation. A name is defined only once. */
export class Scope<N> {
  private defined = new Map<string, N>();
  /** The names outside the brackets that are being read, the innermost first. */
  private readonly outer: Map<string, N>[] = [];
  private defining: string | undefined;
  /** The names that have been used before their definition. */
  private readonly declared = new Map<string, N>();

  constructor(
    private readonly scanner: Scanner,
    private readonly given: ReadonlyMap<string, N>,
    private readonly reserved?: RegExp,
    private readonly forward?: ForwardNames<N>,
  ) {}

  /** Reads `a = …; b = …; …`, with a function that reads one expression. */
  readAll(expression: () => N, needsResult: boolean): Reading<N> {
    const { scanner, defined } = this;
    for (let name = this.beginDefinition(); name !== undefined; name = this.beginDefinition()) {
      this.defining = name;
      defined.set(name, expression());
      if (this.outer.length === 0 && this.declared.has(name))
        this.forward!.bind(this.declared.get(name)!, defined.get(name)!);
      this.defining = undefined;
      if (!scanner.at(END)) scanner.expect(';', 'an operator or ";"');
      while (scanner.accept(';'));
    }
    if (scanner.at(END) && !needsResult) return { defined, result: undefined };
    if (scanner.at(END) && defined.size > 0) throw scanner.error('a game after the definitions');
    const { start } = scanner;
    const result = expression();
    if (scanner.at('=')) throw this.usedName(start, scanner.start);
    if (defined.size > 0) scanner.accept(';');
    return { defined, result };
  }

  /** After a "(", reads `a = …; …)` if a definition follows. Its names are its own, so it can stand anywhere. */
  readBracketed(expression: () => N): N | undefined {
    const { scanner, outer } = this;
    const [mark, defining] = [scanner.mark(), this.defining];
    const defines = readName(scanner) !== undefined && scanner.match(DEFINES) !== undefined;
    scanner.reset(mark);
    if (!defines) return undefined;
    if (outer.unshift(this.defined) > DEEPEST)
      throw scanner.error(`at most ${DEEPEST} levels of definitions`);
    this.defined = new Map();
    const { result } = this.readAll(expression, true);
    scanner.expect(')', 'an operator or ")"');
    [this.defined, this.defining] = [outer.shift()!, defining];
    return result;
  }

  find(name: string): N | undefined {
    return (
      this.defined.get(name) ??
      this.outer.find((names) => names.has(name))?.get(name) ??
      this.given.get(name)
    );
  }

  /** The game of the name that comes next, if one does. */
  lookUp(expected: string): N | undefined {
    const { scanner } = this;
    const [mark, start] = [scanner.mark(), scanner.start];
    const name = readName(scanner);
    if (name === undefined || this.reserved?.test(name)) {
      scanner.reset(mark);
      return undefined;
    }
    const x = this.find(name) ?? this.declared.get(name);
    if (x !== undefined) return x;
    // A name in brackets is local, so it must not be taken for a later one outside.
    if (this.forward && this.outer.length === 0)
      return this.declared.set(name, this.forward.declare(name, start)).get(name);
    const cause = name === this.defining ? 'in its own, circular definition' : 'an unknown name';
    throw parseErrorAt(scanner.text, start, expected, `${JSON.stringify(shorten(name))}, ${cause}`);
  }

  private beginDefinition(): string | undefined {
    const { scanner } = this;
    const [mark, start] = [scanner.mark(), scanner.start];
    const name = readName(scanner);
    const end = scanner.start;
    if (name === undefined || scanner.match(DEFINES) === undefined) {
      scanner.reset(mark);
      return undefined;
    }
    if (this.reserved?.test(name)) throw this.usedName(start, end);
    if (!this.defined.has(name) && (this.outer.length > 0 || !this.given.has(name))) return name;
    throw parseErrorAt(
      scanner.text,
      start,
      'a new name',
      `${JSON.stringify(shorten(name))}, which is repeated`,
    );
  }

  private usedName(start: number, end: number): ParseError {
    const { text } = this.scanner;
    const typed = JSON.stringify(shorten(text.slice(start, end).trim()));
    return parseErrorAt(
      text,
      start,
      'a name before "="',
      `${typed}, which the notation already uses`,
    );
  }
}

export function wrapped<N, T>({ defined, result }: Reading<N>, wrap: (node: N) => T): Reading<T> {
  return {
    defined: new Map(Array.from(defined, ([name, node]) => [name, wrap(node)])),
    result: result === undefined ? undefined : wrap(result),
  };
}
