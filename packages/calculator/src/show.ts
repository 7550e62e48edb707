// Things as a front end shows them: plain data, in which all but pictures is text.
import { Game, type Style } from '@coalition-games/core';
import { checkLattice } from '@coalition-games/core/internal/lattice';
import { countFollowers, limits, printable, table } from '@coalition-games/core/internal/support';
import { inlineLatex, writtenOf } from '@coalition-games/core/internal/text';
import * as two from '@coalition-games/twoplayer';
import { patternIn, patternsIn } from './patterns.js';
import { type Part, Position } from './things/position.js';
import {
  ByCoalition,
  isList,
  type Item,
  Made,
  Reduced,
  Table,
  type Thing,
} from './things/thing.js';

/** Words, or notation with its LaTeX. */
export interface Phrase {
  readonly text: string;
  readonly latex?: string | undefined;
  /** For copying: a game in full, as one expression. */
  readonly whole?: string | undefined;
}

export interface ShownTable {
  readonly heading: readonly string[];
  readonly rows: readonly (readonly Phrase[])[];
}

/** A note is a remark beside the answer. */
export type Shown =
  | ((Phrase | ShownTable) & { readonly note?: string | undefined })
  | { readonly svg: string; readonly tikz?: string | undefined };

export interface Manner {
  readonly style: Style;
  /** The characters past which a game gets a summary. */
  readonly most: number;
  readonly wantsLatex?: boolean;
  readonly wantsWhole?: boolean;
  /** Names that abbreviations must not take. */
  readonly reserved?: Iterable<string> | undefined;
}

/** Up to this length a game is copied without names, which other programs would not read. */
const LONGEST_PLAIN = 2000;

/** Brackets keep a game's definitions to itself, so that it can stand inside other text. */
const enclosed = (text: string): string => (/^[^\s;=]+ = .*;/.test(text) ? `(${text})` : text);

function wholeOf(x: Item): string | undefined {
  const written = writtenOf(x)!;
  const text =
    written.within(x, {}, LONGEST_PLAIN) ??
    written.within(x, { compact: true }, limits.printedLength);
  return text && enclosed(text);
}

function phraseOfItem(x: Item, { style, most, wantsLatex, wantsWhole, reserved }: Manner): Phrase {
  const written = (own: Style, length: number): string | undefined =>
    writtenOf(x)!.within(x, { style: own, compact: true, reserved }, length);
  const text = written(style, most);
  const latex = text !== undefined && wantsLatex ? written('latex', 16 * most) : undefined;
  const needsWhole = wantsWhole && (text === undefined || text.includes(';'));
  const whole = needsWhole && wholeOf(x);
  if (text !== undefined)
    return { text: inlineLatex(text), latex: latex && inlineLatex(latex), ...(whole && { whole }) };
  const size =
    x instanceof Game
      ? `a form with ${countFollowers(x)} followers and birthday ${x.birthday}`
      : `a value with birthday ${two.birthday(x)} and outcome ${two.outcome(x)}`;
  return { text: `(${size}, too long to read; format(…) prints it)`, ...(whole && { whole }) };
}

function partText({ maker, rules, position }: Part, manner: Manner): string {
  if (!maker) return innerText(position as Item, manner);
  const [name, ...args] = maker;
  return `${name!}(${[...args, rules.format!(position)].map((arg) => `"${arg}"`).join(', ')})`;
}

export function phraseOf(thing: Thing, manner: Manner): Phrase {
  if (typeof thing !== 'object') return { text: String(thing) };
  if (thing instanceof Reduced) return phraseOf(thing.thing, manner);
  if (thing instanceof Game || thing instanceof two.Value) return phraseOfItem(thing, manner);
  if (thing instanceof Position)
    return { text: thing.parts.map((part) => partText(part, manner)).join(' + ') };
  if (isList(thing)) {
    const items = thing.map((item) => phraseOf(item, manner));
    const isTypeset = items.length > 0 && items.every(({ latex }) => latex !== undefined);
    return {
      text: `[${items.map(({ text }) => enclosed(text)).join(', ')}]`,
      latex: isTypeset ? `[${items.map(({ latex }) => latex).join(',\\ ')}]` : undefined,
    };
  }
  if (thing instanceof ByCoalition)
    return {
      text: Array.from(
        thing.answers,
        ([C, answer]) => `${String(C)}: ${innerText(answer, manner)}`,
      ).join('; '),
    };
  if (thing instanceof Table)
    return {
      text: thing.rows
        .map((row) => row.map((cell) => innerText(cell, manner)).join(' '))
        .join('; '),
    };
  const { content } = thing;
  if (content.kind === 'loopy') return { text: content.value.toString() };
  if (content.kind === 'quotient')
    return { text: `a quotient of order ${content.quotient.count()}` };
  if (content.kind === 'lattice') return { text: checkLattice('show', content.lattice).toString() };
  return {
    text: content.kind === 'poset' ? `a poset of size ${content.poset.count()}` : 'a picture',
  };
}

/** The text of a thing that is part of a longer one. */
export function innerText(thing: Thing, manner: Manner): string {
  const { text } = phraseOf(thing, manner);
  return typeof thing === 'string' ? text : enclosed(text);
}

/** Tables for the coalitions become one. */
function flattened({ answers }: ByCoalition): Table {
  const heading = [...answers.values()].find((answer) => answer instanceof Table)?.heading ?? [];
  const rows = [...answers].flatMap(([C, answer]) =>
    answer instanceof Table && heading.length > 0
      ? answer.rows.map((row) => [String(C), ...row])
      : [[String(C), answer]],
  );
  return new Table(['coalition', ...(heading.length > 0 ? heading : ['answer'])], rows);
}

export function show(thing: Thing, manner: Manner): Shown {
  if (thing instanceof Reduced) return show(thing.thing, manner);
  if (thing instanceof Made && thing.content.kind === 'picture')
    return { svg: thing.content.svg, ...(manner.wantsWhole && { tikz: thing.content.tikz() }) };
  if (thing instanceof Made && thing.content.kind === 'quotient')
    return {
      text: thing.content.quotient.format({ style: manner.style === 'latex' ? 'latex' : 'ascii' }),
    };
  if (!(thing instanceof Table || thing instanceof ByCoalition)) {
    const isSequence = isList(thing) && thing.every((item) => typeof item !== 'object');
    const note = isSequence ? patternIn(thing.map(String), 'item') : undefined;
    return {
      ...phraseOf(thing, manner),
      ...(note && { note: `counting from 0, the sequence ${note}` }),
    };
  }
  const { heading, rows } = thing instanceof Table ? thing : flattened(thing);
  return withPatterns({
    heading,
    rows: rows.map((row) => row.map((cell) => phraseOf(cell, manner))),
  });
}

export function withPatterns(table: ShownTable): Shown {
  const note = patternsIn(
    table.heading,
    table.rows.map((row) => row.map(({ text }) => text)),
  );
  return note ? { ...table, note } : table;
}

/** Whole lines, for a terminal or a file. */
export function linesOf(shown: Shown): string {
  if ('svg' in shown) return shown.svg;
  if ('text' in shown) return `${printable(shown.text).trimEnd()}\n`;
  const rows = shown.rows.map((row) => row.map(({ text }) => printable(text)));
  return table(shown.heading.length > 0 ? [shown.heading, ...rows] : rows);
}
