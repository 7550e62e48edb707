import type { Form } from '../kernel/ids.js';
import { checkPlayers, everyPlayer } from '../support/ranges.js';
import { Builder } from './builder.js';
import { readBuiltInName } from './built-in-names.js';
import { END, parseErrorAt, type Scanner } from './scanner.js';
import { type Reading, Scope } from './scope.js';

const NOTHING = -1 as Form;
const BRACKET = -1;

function isUnclosed(text: string): boolean {
  const named = text.replace(/\[[^[\]\r\n]*\]/g, '');
  return named.split(/[{｛]|\\lbrace/).length > named.split(/[}｝]|\\rbrace/).length;
}

/** Thrown to end a first reading, once the bars have told the number of players. */
class Counted extends Error {
  constructor(readonly players: number) {
    super();
  }
}

/**
 * Reads the notation for any number of players, with a stack of its own, so that nesting has no
 * limit. Without a builder it only checks the text, until it learns the number of players.
 */
class TupleReader {
  /** The options read so far in all open tuples, and where each open slot begins. */
  private readonly options: Form[] = [];
  private readonly slotStarts: number[] = [];
  /** For each open tuple its first slot, or `BRACKET`; and the sum that it is to be added to. */
  private readonly opened: number[] = [];
  private readonly sums: Form[] = [];
  /** The most slots that any tuple has shown so far. */
  private least = 2;
  private readonly scope: Scope<Form>;

  constructor(
    private readonly scanner: Scanner,
    names: ReadonlyMap<string, Form>,
    private readonly builder?: Builder,
  ) {
    this.scope = new Scope(scanner, names);
  }

  read(needsResult: boolean): Reading<Form> {
    this.scanner.reset(0);
    const reading = this.scope.readAll(() => this.expression(), needsResult);
    this.scanner.expect(END, 'the end of the text');
    return reading;
  }

  private expression(): Form {
    const { scanner, opened, sums } = this;
    const depth = opened.length;
    let [sum, expected] = [NOTHING, 'a game, such as {0||}'];
    for (;;) {
      let term: Form | undefined;
      if (scanner.at('{') || scanner.at('(')) {
        const isTuple = scanner.at('{');
        scanner.next();
        term = isTuple ? undefined : this.scope.readBracketed(() => this.expression());
        if (term === undefined) {
          opened.push(isTuple ? this.slotStarts.push(this.options.length) - 1 : BRACKET);
          sums.push(sum);
          term = isTuple ? this.toNextOption(true) : undefined;
          [sum, expected] = [
            term === undefined ? NOTHING : sums.pop()!,
            isTuple ? 'a game, "|" or "}"' : 'a game',
          ];
        }
      } else term = this.name(expected);
      while (term !== undefined) {
        sum = sum === NOTHING ? term : (this.builder?.sum(sum, term) ?? term);
        if (scanner.accept('+')) {
          expected = 'a game after the plus';
          break;
        }
        if (opened.length === depth) return sum;
        if (opened.at(-1) === BRACKET) {
          scanner.expect(')', '"+" or ")"');
          opened.pop();
          term = sum;
        } else {
          this.options.push(sum);
          const listsMore = scanner.accept(',');
          expected = listsMore ? 'a game after the comma' : 'a game, "|" or "}"';
          term = listsMore ? undefined : this.toNextOption(false);
        }
        sum = term === undefined ? NOTHING : sums.pop()!;
      }
    }
  }

  private name(expected: string): Form {
    const { scanner, builder } = this;
    const { start } = scanner;
    const name = readBuiltInName(scanner, builder?.players);
    if (!name) {
      const named = this.scope.lookUp(expected);
      if (named === undefined) throw scanner.error(expected);
      return named;
    }
    if (builder)
      return 'heap' in name ? builder.heap(name.heap) : builder.moves(name.count, name.movers);
    if (scanner.text.slice(start, scanner.start).includes('C')) throw new Counted(3);
    return 0 as Form;
  }

  /** Passes bars and empty slots. It stops before an option, or gives the tuple if that ends. */
  private toNextOption(atSlot: boolean): Form | undefined {
    const { scanner } = this;
    for (let isEmpty = atSlot; ; isEmpty = true) {
      const isMarked = isEmpty && (scanner.accept('.') || scanner.accept('∅'));
      if (scanner.at('}')) return this.endTuple();
      if (scanner.token.startsWith('|')) this.beginSlots(scanner.token.length);
      else if (isEmpty && !isMarked) return undefined;
      else throw scanner.error(isMarked ? '"|" or "}"' : '",", "+", "|" or "}"');
      scanner.next();
    }
  }

  private beginSlots(bars: number): void {
    for (let bar = 0; bar < bars; bar++) this.slotStarts.push(this.options.length);
    this.least = Math.max(this.least, this.slotStarts.length - this.opened.at(-1)!);
    if (this.builder && this.least > this.builder.players)
      throw this.scanner.error(
        isUnclosed(this.scanner.text)
          ? '"}", since a "{" is never closed'
          : `"}", since the games have ${this.builder.players} players`,
      );
  }

  private endTuple(): Form {
    const { scanner, builder, options } = this;
    const starts = this.slotStarts.splice(this.opened.pop()!);
    const isImpartial = starts.length === 1;
    if (!isImpartial && starts.length < (builder?.players ?? this.least))
      throw scanner.error(
        `"|", since the games have ${builder?.players ?? `at least ${this.least}`} players`,
      );
    // Where a brace is missing, bars may belong to another tuple.
    if (!builder && !isImpartial && isUnclosed(scanner.text))
      throw parseErrorAt(scanner.text, scanner.text.length, '"}", since a "{" is never closed');
    if (!builder && !isImpartial) throw new Counted(checkPlayers('parse', starts.length));
    const slots = starts.map((start, index) => options.slice(start, starts[index + 1]));
    options.length = starts[0]!;
    scanner.next();
    if (!builder) return 0 as Form;
    return builder.tuple(isImpartial ? everyPlayer(builder.players).map(() => slots[0]!) : slots);
  }
}

/** The number of players that a text shows by its bars, if it does. */
export function playersShownBy(scanner: Scanner, needsResult: boolean): number | undefined {
  try {
    new TupleReader(scanner, new Map()).read(needsResult);
    return undefined;
  } catch (error) {
    if (error instanceof Counted) return error.players;
    throw error;
  }
}

export function readTuples(
  scanner: Scanner,
  players: number,
  names: ReadonlyMap<string, Form>,
  needsResult: boolean,
): Reading<Form> {
  return new TupleReader(scanner, names, new Builder(players)).read(needsResult);
}
