// Links and stored work of version 1, which have no `version`, as the same positions and moves of today.
import type { State } from './protocol.js';

const COLOURINGS = ['snort', 'col'];
const PIECES = ['clobber', 'amazons', 'konane'];
const WITH_LETTERS = [...COLOURINGS, 'clobber', 'hackenbush', 'topplingDominoes'];
/** Sizes and graphs by name, which are from a link that was written by hand. */
const NEWER = /^\s*(?:\d+(?:\s*x\s*\d+)+\s*$|edges|g6|petersen|[KPC]\d)/i;
/** The names of vertices, and LaTeX's commands. */
const WORDS = /(:\s*(?:\{[^{}]+\}|\w)|\\[a-z]+)/i;

/** Letters and numbers once stood for players 1 and 2 everywhere. */
function respelt(game: string, players: number, text: string): string {
  const parts = text.split(WORDS);
  const outsideWords = (change: (part: string) => string): string =>
    parts.map((part, k) => (k % 2 === 0 ? change(part) : part)).join('');
  if (players > 2 && WITH_LETTERS.includes(game) && !NEWER.test(text))
    return outsideWords((part) => part.replace(/[lxb●⚫]/giu, '1').replace(/[row○⚪]/giu, '2'));
  if (players > 2) return text;
  if (
    COLOURINGS.includes(game) &&
    parts.every((part, k) => k % 2 === 1 || /^[\W12lr]*$/i.test(part))
  )
    return outsideWords((part) => part.replaceAll('1', 'L').replaceAll('2', 'R'));
  if (PIECES.includes(game) && /^\s*[12]+(?:\s*x\s*[12]+)+\s*$/i.test(text))
    return text.replaceAll('1', 'x').replaceAll('2', 'o');
  return text;
}

/** Toads and Frogs listed all steps before all hops. Now its moves go along the strip. */
function replayed(text: string, first: number, played: string): string {
  let row = text
    .toLowerCase()
    .replace(/[\s\u200b\p{Variation_Selector}]/gu, '')
    .replace(/\\blacksquare|[■█◼⬛]/gu, '#')
    .replace(/…/g, '...')
    .replace(/\\[a-z]+|[^tf#]/gu, '.');
  const choices = (played.match(/\d+/g) ?? []).map((choice, turn) => {
    const stretches = (first + turn) % 2 === 1 ? ['t.', 'tf.'] : ['.f', '.tf'];
    const moves = stretches.flatMap((stretch) =>
      Array.from(row, (_, at) => ({ at, stretch })).filter(({ at }) => row.startsWith(stretch, at)),
    );
    const move = moves[Number(choice)];
    if (!move) return choice;
    const { at, stretch } = move;
    row =
      row.slice(0, at) + Array.from(stretch).reverse().join('') + row.slice(at + stretch.length);
    const pieceOf = (one: typeof move): number =>
      one.at + (one.stretch.startsWith('t') ? 0 : one.stretch.length);
    return moves.filter((other) => pieceOf(other) < pieceOf(move)).length;
  });
  return choices.join();
}

export function migrated(fields: Partial<State>): Partial<State> {
  if (fields.version !== undefined) return fields;
  const { game = '', players = '3', board, first = '1', played, rules = '', text } = fields;
  const isReplayed = game === 'toadsAndFrogs' && board !== undefined && played !== undefined;
  return {
    ...fields,
    ...(board !== undefined && { board: respelt(game, Number(players), board) }),
    ...(isReplayed && { played: replayed(board, Math.min(Number(first), 2), played) }),
    ...(text !== undefined && { text: respelt(rules, 2, text) }),
  };
}
