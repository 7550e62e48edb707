import { isCycleError, movesInSum, type Sum } from '@coalition-games/core/internal/search';
import { checkPlayer } from '@coalition-games/core/internal/support';
import type { Coalition, Convention } from '@coalition-games/nplayer';
import { isNormalPlay, ruleFor, type RuleOfPlay } from '@coalition-games/nplayer/internal/judge';
import { type Verdict, verdictsOfMoves } from '@coalition-games/nplayer/internal/loopy';
import type { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { LEFT_ALONE } from './context.js';
import type { Item } from './things/thing.js';

export interface Move {
  readonly move: Sum;
  /** Whether it wins for the mover's side. */
  readonly wins: Verdict;
  /** Its Conway value, or its canonical form for the coalition, where the convention has such. */
  readonly game?: Item;
  readonly isSensible?: boolean;
}

/** All that there is to say of each move of a player. Without a coalition, games are Conway's values. */
export function movesOf(
  judge: ConwayJudge,
  C: Coalition | undefined,
  convention: Convention | undefined,
  sum: Sum,
  player: number,
): Move[] {
  const rule = ruleFor('moves', C ?? LEFT_ALONE, convention);
  const keyOf = (move: Sum): string =>
    JSON.stringify(
      move.map(({ rules, position }) => rules.key(position)).map((key) => `${typeof key} ${key}`),
    );
  const verdicts = verdictsOfMoves(
    judge,
    'moves',
    rule,
    sum,
    checkPlayer('moves', player, rule.players),
  );
  const moves = movesInSum('moves', sum, player).map((move, k) => ({ move, wins: verdicts[k]! }));
  if (C ? (convention ?? 'stuck-loses') !== 'stuck-loses' : !isNormalPlay(rule)) return moves;
  try {
    const sensible = new Set(
      (C
        ? judge.sensibleMoves('moves', C, sum, player)
        : judge.sensibleMovesByValue('moves', sum, player)
      ).map(keyOf),
    );
    return moves.map(({ move, wins }) => ({
      move,
      wins,
      game: C ? judge.canonical('moves', C, convention, move) : judge.value('moves', move),
      isSensible: sensible.has(keyOf(move)),
    }));
  } catch (error) {
    if (isCycleError(error)) return moves;
    throw error;
  }
}

/** The same in play by preferences: who then moves last, and whether the player can do no better. */
export function podiumMovesOf(
  judge: ConwayJudge,
  rule: RuleOfPlay,
  sum: Sum,
  player: number,
): { move: Sum; last: number; isBest: boolean }[] {
  const best = judge.resultOf('moves', rule, sum, player);
  return movesInSum('moves', sum, player).map((move) => {
    const last = judge.resultOf('moves', rule, move, (player % rule.players) + 1);
    return { move, last, isBest: last === best };
  });
}
