import { ParseError } from '@coalition-games/core';
import { checkText, parseErrorAt } from '@coalition-games/core/internal/text';
import { type Graph, graphFrom, graphOf } from '@coalition-games/nplayer/internal/loopy';
import { parse as parseFinite } from '../notation/notation.js';
import { added, negatedValue, Sided, sidedOf, valueOfGraphs, withSides } from './value.js';

/** A position whose options are still being read, and so may lead back to it. */
interface Open {
  readonly slots: Term[][];
}
type Term = Open | Sided | 'pass';

export const NAMED: Readonly<Record<string, string>> = {
  on: '{pass|}',
  off: '{|pass}',
  dud: '{pass|pass}',
  over: '{0|pass}',
  under: '{pass|0}',
  '^[on]': '{pass|*}',
  'v[on]': '{*|pass}',
  '^<on>': '{0||0|0,pass}',
  'v<on>': '{0,pass|0||0}',
  upon: '{pass|*}',
  downon: '{*|pass}',
};
const WORD = /upon|downon|over|under|dud|off|[\^v](?:\[on\]|<on>)|on/;
const TOKEN = /\s*(\|+|\+-|[{}(),&+]|-?[^\s{}(),&|+-]+|\S)/y;
const SIGNS: Readonly<Record<string, string>> = {
  '−': '-',
  '–': '-',
  '∗': '*',
  '↑': '^',
  '↓': 'v',
  '±': '+-',
  '‖': '||',
  '∣': '|',
};
const DEEPEST = 500;

const isFiniteText = (text: string): boolean =>
  !WORD.test(text) && !/pass|&|\p{L}\s*\{/u.test(text.replace(/\\[a-zA-Z]+|[TtMm]iny/g, ''));

class Reader {
  private token = '';
  private start = 0;
  private end = 0;
  private depth = 0;
  private readonly labels: [string, Open][] = [];
  private readonly unfinished = new Set<Open>();

  constructor(private readonly text: string) {
    this.next();
  }

  read(): Sided {
    const value = this.closed(this.expression());
    this.expect('', 'the end of the text');
    return value;
  }

  private next(): string {
    const passed = this.token;
    TOKEN.lastIndex = this.end;
    this.token = TOKEN.exec(this.text)?.[1] ?? '';
    this.end = this.token === '' ? this.text.length : TOKEN.lastIndex;
    this.start = this.end - this.token.length;
    return passed;
  }

  private accept(token: string): boolean {
    return this.token === token && (this.next(), true);
  }

  private expect(token: string, expected = `"${token}"`): void {
    if (!this.accept(token)) throw parseErrorAt(this.text, this.start, expected);
  }

  private expression(): Term {
    const first = this.sum();
    return this.accept('&') ? withSides(this.closed(first).on, this.closed(this.sum()).off) : first;
  }

  private sum(): Term {
    let total = this.term();
    while (/^[+-]/.test(this.token)) {
      // After a game, a minus takes the whole term, even in 1 -1over.
      const isDifference = this.token.startsWith('-');
      if (this.token !== '+-') this.passSign();
      else if (this.ahead()[1].some((token) => token.includes(':')))
        throw parseErrorAt(
          this.text,
          this.start,
          'brackets, to show whether "+-" or ":" comes first',
        );
      const next = this.closed(this.term());
      total = added(this.closed(total), isDifference ? negatedValue(next) : next);
    }
    return total;
  }

  private passSign(): void {
    this.end = this.start + 1;
    this.next();
  }

  /** Where the term here ends, and its tokens. */
  private ahead(): [end: number, tokens: string[]] {
    const tokens: string[] = [];
    let [end, depth] = [this.start, 0];
    for (;;) {
      TOKEN.lastIndex = end;
      const token = TOKEN.exec(this.text)?.[1] ?? '';
      const isOperator = /^[+-]/.test(token) && /[^-+:]$/.test(tokens.at(-1) ?? '');
      if (token === '' || (depth === 0 && (isOperator || /^[|,&)}]/.test(token))))
        return [end, tokens];
      depth += Number(/^[{(]/.test(token)) - Number(/^[)}]/.test(token));
      tokens.push(token);
      end = TOKEN.lastIndex;
    }
  }

  /** A term without cycles goes to the finite reader, so that it means the same here. So do the signs of +-1over. */
  private finiteTerm(): Sided | undefined {
    const { start, text, labels } = this;
    const [end, tokens] = this.ahead();
    const typed = text.slice(start, end);
    const isSigned = /^[-+\s]+\d[^\s{(]*$/.test(typed);
    const hasLabel = labels.some(
      ([label]) => tokens.includes(label) || tokens.includes(`-${label}`),
    );
    if (tokens.length < 2 || (!isSigned && (hasLabel || !isFiniteText(typed)))) return undefined;
    this.end = end;
    this.next();
    if (isSigned) return this.atom(typed, start);
    try {
      return sidedOf('parse', parseFinite(typed));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      // With blanks for all before it, the error has its place in the whole text.
      return sidedOf('parse', parseFinite(text.slice(0, start).replace(/[^\r\n]/gu, ' ') + typed));
    }
  }

  private term(): Term {
    if (++this.depth > DEEPEST)
      throw parseErrorAt(this.text, this.start, `brackets that are at most ${DEEPEST} deep`);
    const term = this.finiteTerm() ?? this.bareTerm();
    this.depth--;
    return term;
  }

  private bareTerm(): Term {
    if (/^-(?!\d)[^:]*$/.test(this.token)) {
      this.passSign();
      return negatedValue(this.closed(this.term()));
    }
    if (this.accept('+-')) {
      const g = this.closed(this.term());
      return { slots: [[g], [negatedValue(g)]] };
    }
    if (this.accept('(')) {
      const inner = this.expression();
      this.expect(')');
      return inner;
    }
    if (this.token === '{') return this.braces('');
    const { start } = this;
    if (/^[|,&)}+]|^$/.test(this.token)) throw parseErrorAt(this.text, start, 'a game');
    const word = this.next();
    if (word === 'pass') return word;
    if (this.token === '{' && /^\p{L}/u.test(word)) return this.braces(word);
    const tiny = /^(.*)(tiny|miny)$/i.exec(word);
    if (!tiny || this.token !== '(')
      return this.labels.findLast(([label]) => label === word)?.[1] ?? this.atom(word, start);
    const zero = this.atom('0', start);
    const g = this.closed({
      slots: [[zero], [{ slots: [[zero], [negatedValue(this.closed(this.term()))]] }]],
    });
    return added(this.atom(tiny[1]! || '0', start), /^t/i.test(tiny[2]!) ? g : negatedValue(g));
  }

  /** A finite value, with perhaps one loopy name in it, as in `1over` or `^[on]*`. */
  private atom(word: string, start: number): Sided {
    const name = WORD.exec(word)?.[0];
    if (name !== undefined && word.includes(':'))
      throw parseErrorAt(this.text, start, 'an ordinal sum of games without cycles', `"${word}"`);
    try {
      const finite = sidedOf('parse', parseFinite(word.replace(WORD, ' ').trim() || '0'));
      return name === undefined ? finite : added(finite, readValue(NAMED[name]!));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const expected = /^\p{L}/u.test(word)
        ? 'a game, or a name that is in use here'
        : error.expected;
      throw parseErrorAt(this.text, start, expected, `"${word}"`);
    }
  }

  private braces(label: string): Open {
    const open: Open = { slots: [] };
    const [lists, bars]: [Term[][], number[]] = [[[]], []];
    this.labels.push([label, open]);
    this.unfinished.add(open);
    for (this.next(); this.token !== '}';) {
      if (this.token.startsWith('|')) {
        bars.push(this.next().length);
        lists.push([]);
      } else {
        if (lists.at(-1)!.length > 0) this.expect(',', '",", "|" or "}"');
        lists.at(-1)!.push(this.expression());
      }
    }
    // The longest bar parts Left from Right, and `pass` is the innermost position.
    const fill = (into: Open, from: number, to: number): Open => {
      const own = bars.slice(from, to);
      const longest = Math.max(...own);
      if (own.filter((bar) => bar === longest).length !== 1)
        throw parseErrorAt(this.text, this.start, 'one longest bar, between Left and Right');
      const at = from + own.indexOf(longest);
      const side = (a: number, b: number): Term[] =>
        a === b
          ? lists[a]!.map((term) => (term === 'pass' ? into : term))
          : [fill({ slots: [] }, a, b)];
      into.slots.push(side(from, at), side(at + 1, to));
      return into;
    };
    fill(open, 0, bars.length);
    this.next();
    this.labels.pop();
    this.unfinished.delete(open);
    return open;
  }

  private closed(term: Term): Sided {
    if (term instanceof Sided) return term;
    const graphFor = (side: 'on' | 'off'): Graph => {
      const embedded = new Map<Sided, Open>();
      const openOf = (option: Term): Open => {
        if (option === 'pass' || this.unfinished.has(option as Open))
          throw parseErrorAt(
            this.text,
            this.start,
            'pass, or the name of a position, only as an option inside it',
            'it elsewhere',
          );
        if (!(option instanceof Sided)) return option;
        if (!embedded.has(option)) {
          const graph = graphOf('parse', option[side]);
          const vertices = graph.map((): Open => ({ slots: [] }));
          graph.forEach((slots, k) =>
            vertices[k]!.slots.push(
              ...slots.map((options) => options.map((next) => vertices[next]!)),
            ),
          );
          embedded.set(option, vertices[0]!);
        }
        return embedded.get(option)!;
      };
      return graphFrom('parse', openOf(term), ({ slots }) =>
        slots.map((options) => options.map(openOf)),
      )[0];
    };
    const [on, off] = [graphFor('on'), graphFor('off')];
    return valueOfGraphs(on, JSON.stringify(on) === JSON.stringify(off) ? on : off);
  }
}

export function readValue(typed: string): Sided {
  checkText(typed);
  const text = typed.replace(/[−–∗↑↓±‖∣]/g, (sign) => SIGNS[sign]!);
  return isFiniteText(text) || text.includes('\\')
    ? sidedOf('parse', parseFinite(typed))
    : new Reader(text).read();
}
