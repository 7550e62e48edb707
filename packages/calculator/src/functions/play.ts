import type { Sum } from '@coalition-games/core/internal/search';
import { everyPlayer } from '@coalition-games/core/internal/support';
import { coalition, type Coalition, GameError } from '@coalition-games/nplayer';
import { podiumRule, ruleFor, type RuleOfPlay } from '@coalition-games/nplayer/internal/judge';
import {
  resultOrDraw,
  type Verdict,
  winningMovesOf,
  verdictFor,
} from '@coalition-games/nplayer/internal/loopy';
import { Value } from '@coalition-games/twoplayer';
import { outcomeWithDraws } from '@coalition-games/twoplayer/internal/loopy';
import {
  checkPurposes,
  checkValues,
  coalitionOf,
  coalitionOfPaper,
  conventionOf,
  type Context,
  LEFT_ALONE,
  misuseOf,
} from '../context.js';
import { movesOf, podiumMovesOf } from '../moves.js';
import { partOf, Position, thingOfSum } from '../things/position.js';
import { Table } from '../things/thing.js';
import { lettersOf, winnersText } from '../winners.js';
import { define, type Definition, takes } from './define.js';
import { canonicalFor, GAME, PLAYER, type Type } from './types.js';

const hasValue = (sum: Sum): boolean => sum.some(({ position }) => position instanceof Value);

/** Anything that the judge can play. */
const PLAYED: Type<Sum> = {
  name: 'game',
  accepts: (thing, context) => thing instanceof Position || GAME.accepts(thing, context),
  convert(thing, context) {
    const sum = thing instanceof Position ? thing.parts : [partOf(GAME.convert(thing, context))];
    if (hasValue(sum)) checkValues(context);
    return sum;
  },
};

/** Whether the question is about Left and Right, and not about a coalition. */
function isConways({ players }: Context, sum: Sum): boolean {
  return (
    hasValue(sum) || (players === undefined && !sum.some(({ rules }) => rules.shortcuts?.form))
  );
}

function sideFor(context: Context, sum: Sum, player: number): Coalition {
  conventionOf(context);
  const C = isConways(context, sum) ? coalition(2, [player === 2 ? 2 : 1]) : coalitionOf(context);
  return checkPlayersOf(C, sum);
}

function checkPlayersOf(C: Coalition, [first]: Sum): Coalition {
  if (first!.rules.players === C.players) return C;
  throw new GameError(
    `expected a game for ${C.players} players; got one for ${first!.rules.players}`,
  );
}

function rankingsFor(
  { purposes: [purpose], preferences }: Context,
  caller: string,
  sum: Sum,
): RuleOfPlay {
  if (hasValue(sum)) throw new GameError(`${caller}: a value does not tell who moves last`);
  if (purpose) throw misuseOf(purpose, 'the podium rule');
  return podiumRule(caller, sum[0]!.rules.players, preferences);
}

/** For each starter and player, whether that player wins alone; or by preferences, moves last. */
function verdictsOf(context: Context, sum: Sum): Verdict[][] {
  const { judge, convention } = context;
  const all = everyPlayer(sum[0]!.rules.players);
  if (convention === 'podium')
    return all
      .map((starter) =>
        judge.resultOf('outcome', rankingsFor(context, 'outcome', sum), sum, starter),
      )
      .map((last) => all.map((p) => p === last));
  const sides = all.map((p) => checkPurposes(context, coalition(all.length, [p])));
  const rules = sides.map((C) => ruleFor('outcome', C, convention));
  // Two players share one rule, and a long search may be forgotten before it is asked again.
  const asked = all.length === 2 ? rules.slice(0, 1) : rules;
  return all.map((starter) => {
    const results = asked.map((rule) => resultOrDraw(judge, 'outcome', rule, sum, starter));
    return sides.map((C, k) => verdictFor(C, results[k] ?? results[0]!));
  });
}

function outcomeOf(context: Context, sum: Sum): string | Table {
  const verdicts = verdictsOf(context, sum);
  const isPodium = context.convention === 'podium';
  if (verdicts.length === 2 && !isPodium && isConways(context, sum))
    return outcomeWithDraws((starter) => verdicts[starter - 1]![0]!);
  const rows = verdicts.map((alone, k) => [BigInt(k + 1), winnersText(alone)]);
  return new Table(['starter', isPodium ? 'moves last' : 'wins alone'], rows);
}

function tableOfMoves(context: Context, sum: Sum, player: number): Table {
  if (context.convention === 'podium') {
    const moves = podiumMovesOf(context.judge, rankingsFor(context, 'moves', sum), sum, player);
    return new Table(
      ['move', 'moves last', 'best'],
      moves.map(({ move, last, isBest }) => [thingOfSum(move), BigInt(last), isBest]),
    );
  }
  const side = sideFor(context, sum, player);
  const C = isConways(context, sum) ? undefined : side;
  const moves = movesOf(context.judge, C, conventionOf(context), sum, player);
  if (moves.some(({ game }) => game === undefined))
    return new Table(
      ['move', 'wins'],
      moves.map(({ move, wins }) => [thingOfSum(move), wins]),
    );
  return new Table(
    ['move', C ? 'canonical' : 'value', 'wins', 'sensible'],
    moves.map(({ move, game, wins, isSensible }) => [
      thingOfSum(move),
      canonicalFor(context, game!),
      wins,
      isSensible!,
    ]),
  );
}

export const PLAY: readonly Definition[] = [
  define(
    'wins',
    'Whether the coalition wins when a player starts; for values, whether that player wins',
    'players 3; wins(domineering("2x2x2"), 1)',
    takes([PLAYED, PLAYER], (context, sum, first) => {
      const C = sideFor(context, sum, first);
      return verdictFor(
        C,
        resultOrDraw(context.judge, 'wins', ruleFor('wins', C, conventionOf(context)), sum, first),
      );
    }),
  ),
  define(
    'outcome',
    'Who wins alone, for each starter; for values, the outcome class',
    'outcome(domineering("4x4"))',
    takes([PLAYED], outcomeOf),
  ),
  define(
    'relativeOutcome',
    'The outcome of an impartial game in letters: N next, O other, P previous, Q nobody',
    'players 3; relativeOutcome(nim("1 1"))',
    takes([PLAYED], (context, sum) => lettersOf(verdictsOf(context, sum))),
  ),
  define(
    'winningMoves',
    "The moves that win for a player's side",
    'winningMoves(nim("3 4 5"), Left)',
    takes([PLAYED, PLAYER], (context, sum, player) => {
      const rule = ruleFor('winningMoves', sideFor(context, sum, player), conventionOf(context));
      return winningMovesOf(context.judge, 'winningMoves', rule, sum, player).map(thingOfSum);
    }),
  ),
  define(
    'sensibleMoves',
    "The moves that a player's canonical options stand for",
    'sensibleMoves(domineering("2x3"), Left)',
    takes([PLAYED, PLAYER], (context, sum, player) => {
      const [{ judge }, caller] = [context, 'sensibleMoves'];
      if (!isConways(context, sum))
        return judge
          .sensibleMoves(caller, checkPlayersOf(coalitionOfPaper(context), sum), sum, player)
          .map(thingOfSum);
      checkValues(context);
      checkPlayersOf(LEFT_ALONE, sum);
      return judge.sensibleMovesByValue(caller, sum, player).map(thingOfSum);
    }),
  ),
  define(
    'moves',
    "A player's moves, each with its game, and whether it wins and is sensible",
    'moves(domineering("2x3"), Left)',
    takes([PLAYED, PLAYER], tableOfMoves),
  ),
  define(
    'podium',
    'Who moves last in play by preferences, when a player starts',
    'players 3; podium(nim("1 2 3"), 1)',
    takes([PLAYED, PLAYER], (context, sum, first) =>
      context.judge.resultOf('podium', rankingsFor(context, 'podium', sum), sum, first),
    ),
  ),
  define(
    'podiumMoves',
    "A player's best moves in play by preferences",
    'players 3; podiumMoves(nim("1 2 3"), 1)',
    takes([PLAYED, PLAYER], (context, sum, player) =>
      context.judge
        .bestMoves('podiumMoves', rankingsFor(context, 'podiumMoves', sum), sum, player)
        .map(thingOfSum),
    ),
  ),
];
