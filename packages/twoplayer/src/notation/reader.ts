import type { Names } from '@coalition-games/core';
import { checkOptions, recurse, type Recursion } from '@coalition-games/core/internal/support';
import {
  checkNames,
  END,
  joinsBars,
  parseErrorAt,
  type Reading,
  type Scanner,
  Scope,
} from '@coalition-games/core/internal/text';
import { add, multiple, repeat } from '../kernel/arithmetic.js';
import { abs, type Dyadic, times } from '../numbers/dyadic.js';
import { integerNode, numberNode, type ValueNode, ZERO } from '../kernel/store.js';
import { atSuperscript, readArrows, readStar, readTinySign } from './infinitesimals.js';
import { tiny } from './names.js';
import { readNumber, readSubscript } from './numerals.js';
import { checkNesting, RESERVED, scanConway } from './tokens.js';

/** What the text is read as: values, or forms. Names such as `1*` always go through values. */
export interface Algebra<N> {
  readonly fromValue: (value: ValueNode) => N;
  readonly toValue: (game: N) => ValueNode;
  readonly build: (left: N[], right: N[]) => N;
  readonly add: (x: N, y: N) => N;
  readonly negate: (x: N) => N;
  readonly ordinalSum: (base: N, x: N) => N;
}

/** Reading gives one game, or, inside braces without a bar, a list of them. */
type Steps<N, T = N> = Generator<Recursion<N[]>, T, N[]>;

type Sign = '+' | '-' | '±';

/** Conway's notation. Brackets recurse on the heap, so nesting cannot overflow the stack. */
class Reader<N> {
  private depth = -1;

  constructor(
    private readonly scanner: Scanner,
    private readonly algebra: Algebra<N>,
    private readonly scope: Scope<N>,
  ) {}

  /** An expression that may have bars without braces. */
  whole(): N {
    return recurse(this.body(undefined, 'expression'))[0]!;
  }

  /** What stands between two brackets: options and bars, or else a list of at least one game. */
  private *body(close: string | undefined, mode: 'game' | 'list' | 'expression'): Recursion<N[]> {
    const { scanner, algebra } = this;
    checkNesting('parse', ++this.depth);
    const waiting: { left: N[]; bars: number }[] = [];
    let options = yield* this.options();
    const reduceBelow = (bars: number): void => {
      while (waiting.length > 0 && waiting.at(-1)!.bars < bars) {
        options = [algebra.build(waiting.pop()!.left, options)];
      }
    };
    while (scanner.token.startsWith('|')) {
      const { start } = scanner;
      const bars = this.bars();
      reduceBelow(bars);
      if (waiting.at(-1)?.bars === bars) {
        const expected = 'braces or a longer bar, to show how the options are grouped';
        throw parseErrorAt(
          scanner.text,
          start,
          expected,
          `an ambiguous "${'|'.repeat(Math.min(bars, 9))}"`,
        );
      }
      waiting.push({ left: options, bars });
      options = yield* this.options();
    }
    if (waiting.length === 0) {
      if (options.length === 0) throw scanner.error(mode === 'game' ? 'a game or "|"' : 'a game');
      if (mode === 'game' || (mode === 'expression' && options.length > 1)) {
        throw scanner.error('an operator, "," or "|"');
      }
    }
    if (close) scanner.expect(close, `an operator or "${close}"`);
    reduceBelow(Infinity);
    this.depth--;
    return options;
  }

  private bars(): number {
    const { scanner } = this;
    let bars = 0;
    do {
      bars += scanner.token.length;
      scanner.next();
    } while (scanner.token.startsWith('|') && joinsBars(scanner.gap));
    return bars;
  }

  private *options(): Steps<N, N[]> {
    const { scanner } = this;
    if (scanner.token.startsWith('|') || ['}', ')', ';', END].includes(scanner.token)) return [];
    if (scanner.accept('∅')) return [];
    if (!/\d/.test(scanner.text.charAt(scanner.end)) && scanner.accept('.')) return [];
    const options = [yield* this.expression()];
    while (scanner.at(',')) {
      this.refuseThousands();
      scanner.next();
      options.push(yield* this.expression());
    }
    return options;
  }

  /** Nobody writes an option as `000`, so `1,000` is one number to its author. */
  private refuseThousands(): void {
    const { text, start } = this.scanner;
    if (
      !/\d\s?,\s?0\d\d(?!\d)/y.test(
        text.slice(start - (text[start - 1] === ' ' ? 2 : 1), start + 7),
      )
    )
      return;
    const expected = 'a number without a comma in it, since commas separate options';
    throw parseErrorAt(text, start, expected, 'an ambiguous ","');
  }

  private *expression(): Steps<N> {
    const { algebra } = this;
    let total = yield* this.stacked(yield* this.term(this.signs()));
    for (let signs = this.signs(); signs.length > 0; signs = this.signs()) {
      // A binary minus takes the whole term, whereas a leading one takes only its number.
      const subtracts = signs[0] === '-';
      const switches = signs[0] === '±';
      const first = yield* this.term(subtracts ? signs.slice(1) : signs);
      if (switches && this.scanner.at(':'))
        throw this.scanner.error('brackets, to show whether "+-" or ":" comes first');
      const term = yield* this.stacked(first);
      total = algebra.add(total, subtracts ? algebra.negate(term) : term);
    }
    return total;
  }

  /** Ordinal sums. Values forget the form of a base, so that their grouping can matter. */
  private *stacked(base: N): Steps<N> {
    const { scanner, algebra } = this;
    if (!scanner.at(':')) return base;
    const { start } = scanner;
    const terms = [base];
    while (scanner.accept(':')) terms.push(yield* this.term(this.signs()));
    const fromLeft = terms.reduce((below, above) => algebra.ordinalSum(below, above));
    if (fromLeft === terms.reduceRight((above, below) => algebra.ordinalSum(below, above)))
      return fromLeft;
    const expected = 'brackets, since these ordinal sums depend on their grouping';
    throw parseErrorAt(scanner.text, start, expected, 'an ambiguous ":"');
  }

  private signs(): Sign[] {
    const { scanner } = this;
    const signs: Sign[] = [];
    while (['+', '-', '±'].includes(scanner.token) && !this.atTiny()) {
      const sign = scanner.token as Sign;
      scanner.next();
      const isSwitch = sign === '+' && scanner.gap === '' && !this.atTiny() && scanner.accept('-');
      signs.push(isSwitch ? '±' : sign);
    }
    return signs;
  }

  private atTiny(): boolean {
    const mark = this.scanner.mark();
    const found = readTinySign(this.scanner) !== undefined;
    if (found) this.scanner.reset(mark);
    return found;
  }

  private *term(signs: Sign[]): Steps<N> {
    const { scanner, algebra } = this;
    let number = readNumber(scanner);
    while (number && signs.length > 0 && signs.at(-1) !== '±') {
      if (signs.pop() === '-') number = times(number, -1);
    }
    const multiplies = number && (scanner.at('.') || scanner.at('×'));
    const head = number && multiplies ? yield* this.multiple(number) : undefined;
    if (number && head === undefined && signs.length === 0) {
      return algebra.fromValue(add(numberNode(number), (yield* this.tail(true)) ?? ZERO));
    }
    let games: N[] | undefined = head === undefined ? undefined : [head];
    games ??= number
      ? [algebra.fromValue(numberNode(number))]
      : yield* this.group(signs.at(-1) === '±');
    const tail = yield* this.tail(games !== undefined);
    if (games) {
      const signed = this.applySigns(signs, games);
      return tail === undefined ? signed : algebra.add(signed, algebra.fromValue(tail));
    }
    if (tail === undefined) throw scanner.error('a game');
    return this.applySigns(signs, [algebra.fromValue(tail)]);
  }

  private applySigns(signs: Sign[], operands: N[]): N {
    const { negate, build } = this.algebra;
    let games = operands;
    for (const sign of signs.reverse()) {
      if (sign === '-') games = games.map(negate);
      if (sign === '±') games = [build([...games], games.map(negate))];
    }
    return games[0]!;
  }

  private *group(listAllowed: boolean): Steps<N, N[] | undefined> {
    if (this.scanner.accept('(')) {
      const defined = this.scope.readBracketed(() => this.whole());
      if (defined !== undefined) return [defined];
      return yield this.body(')', listAllowed ? 'list' : 'expression');
    }
    if (this.scanner.accept('{')) return yield this.body('}', listAllowed ? 'list' : 'game');
    const named = this.scope.lookUp('a game');
    return named === undefined ? undefined : [named];
  }

  /** Such as `3·↑`. The factor takes an arrow alone, so `2·↑∗` is ⇑∗. */
  private *multiple({ numerator, exponent }: Dyadic): Steps<N> {
    const { scanner, algebra } = this;
    if (exponent > 0) throw scanner.error('an operator, since only an integer can be a factor');
    scanner.next();
    const name = readArrows(scanner) ?? readStar(scanner) ?? (yield* this.tiny());
    if (name !== undefined) return algebra.fromValue(multiple(name, numerator));
    const game = (yield* this.group(false))?.[0];
    if (game === undefined) throw scanner.error('an arrow, a star or a bracket to multiply');
    const copy = numerator < 0n ? algebra.negate(game) : game;
    return repeat(copy, abs(numerator), algebra.fromValue(ZERO), algebra.add);
  }

  /** Arrows, a star and a tiny, each at most once and in any order, as one value. */
  private *tail(hasBase: boolean): Steps<N, ValueNode | undefined> {
    const { scanner } = this;
    let [arrows, star, small]: (ValueNode | undefined)[] = [];
    for (let start = -1; start !== scanner.start;) {
      start = scanner.start;
      // In LaTeX, 1^\ast is 1∗ with its star raised.
      const raised =
        scanner.isLatex &&
        (hasBase || (arrows ?? star ?? small) !== undefined) &&
        atSuperscript(scanner);
      if (raised) scanner.next();
      const braced = raised && scanner.accept('{');
      const inside = scanner.start;
      arrows ??= readArrows(scanner);
      star ??= readStar(scanner);
      if (braced) arrows ??= readArrows(scanner);
      if (raised && scanner.start === inside)
        throw scanner.error('a star or an arrow in the superscript; there are no powers');
      if (braced) scanner.expect('}');
      small ??= yield* this.tiny();
    }
    if ((arrows ?? star ?? small) === undefined) return undefined;
    return add(add(arrows ?? ZERO, star ?? ZERO), small ?? ZERO);
  }

  private *tiny(): Steps<N, ValueNode | undefined> {
    const { scanner } = this;
    const side = readTinySign(scanner);
    if (side === undefined) return undefined;
    const digits = readSubscript(scanner);
    if (digits !== undefined) return tiny(side, integerNode(digits));
    scanner.accept('_');
    const number = readNumber(scanner);
    if (number) return tiny(side, numberNode(number));
    const close = scanner.accept('{') ? '}' : scanner.accept('(') ? ')' : undefined;
    if (!close) throw scanner.error('a subscript, as in Tiny(2)');
    const [subscript] = yield this.body(close, 'expression');
    return tiny(side, this.algebra.toValue(subscript!));
  }
}

export function readConway<N, T>(
  text: string,
  algebra: Algebra<N>,
  options: { readonly names?: Names<T> | undefined },
  unwrap: (caller: string, x: T) => N,
  needsResult = true,
): Reading<N> {
  checkOptions('parse', options, ['names']);
  const names = [...checkNames('parse', options.names, RESERVED)];
  const scanner = scanConway(text);
  const scope = new Scope(
    scanner,
    new Map(names.map(([name, x]) => [name, unwrap('parse', x)])),
    RESERVED,
  );
  const reader = new Reader(scanner, algebra, scope);
  const reading = scope.readAll(() => reader.whole(), needsResult);
  scanner.expect(END, 'an operator or the end of the text');
  return reading;
}
