// What `play` asks the judge, as data that can go to another thread.
import { Game } from '@coalition-games/core';
import type { Sum } from '@coalition-games/core/internal/search';
import * as many from '@coalition-games/nplayer';
import * as exact from '@coalition-games/nplayer/exact';
import type { RuleOfPlay } from '@coalition-games/nplayer/internal/judge';
import { resultOrDraw, winningMovesOf } from '@coalition-games/nplayer/internal/loopy';
import * as two from '@coalition-games/twoplayer';
import type { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { valueWithCycles } from '@coalition-games/twoplayer/internal/loopy';
import * as loopy from '@coalition-games/twoplayer/loopy';

const QUESTIONS = {
  value: valueWithCycles,
  canonical(
    judge: ConwayJudge,
    sum: Sum,
    members: readonly number[],
    convention: many.Convention,
    isExact: boolean,
  ): Game {
    const C = many.coalition(sum[0]!.rules.players, members);
    const form = judge.canonical('evaluate', C, convention, sum);
    return isExact ? exact.canonical(C, form, { convention }) : form;
  },
  result: (judge: ConwayJudge, sum: Sum, rule: RuleOfPlay, starter: number): number =>
    resultOrDraw(judge, 'wins', rule, sum, starter),
  /** A position is given as its text. */
  moves: (judge: ConwayJudge, sum: Sum, rule: RuleOfPlay, player: number): (string | Game)[] =>
    winningMovesOf(judge, 'winningMoves', rule, sum, player).map(
      ([move]) => move!.rules.format?.(move!.position) ?? (move!.position as Game),
    ),
};

type Kinds = typeof QUESTIONS;
type Arguments<Kind extends keyof Kinds> =
  Parameters<Kinds[Kind]> extends [unknown, unknown, ...infer Rest] ? Rest : never;
export type Question = readonly [kind: keyof Kinds, ...unknown[]];

/** Puts a question about one game or position. */
export type Ask = <Kind extends keyof Kinds>(
  kind: Kind,
  ...given: Arguments<Kind>
) => Promise<ReturnType<Kinds[Kind]>>;

export function answer(judge: ConwayJudge, sum: Sum, [kind, ...given]: Question): unknown {
  return (QUESTIONS[kind] as (...all: unknown[]) => unknown)(judge, sum, ...given);
}

export function pack([kind]: Question, found: unknown): unknown {
  if (kind === 'value') return found instanceof two.Value ? two.toJSON(found) : String(found);
  return found instanceof Game ? many.toJSON(found) : found;
}

export function unpack([kind]: Question, packed: unknown): unknown {
  if (kind === 'value')
    return typeof packed === 'string' ? loopy.parse(packed) : two.fromJSON(packed);
  return kind === 'canonical' ? many.fromJSON(packed) : packed;
}
