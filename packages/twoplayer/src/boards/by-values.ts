// Who wins for two players in normal play, with the help of Conway values.
import { GameError, LimitError } from '@coalition-games/core';
import { stepsSoFar } from '@coalition-games/core/internal/kernel';
import { PART, type Sum } from '@coalition-games/core/internal/search';
import {
  type Memory,
  perHomes,
  type Piece,
  Solver,
  Walks,
} from '@coalition-games/core/internal/solvers';
import { isNormalPlay, type Method } from '@coalition-games/nplayer/internal/judge';
import { add } from '../kernel/arithmetic.js';
import { beats } from '../kernel/order.js';
import { NONE, opponentOf, type ValueNode, ZERO } from '../kernel/store.js';
import { PartDuel, GIVEN_UP } from './part-duel.js';
import { Duel, sizeOf, suitsDuel } from './duel.js';
import { knownValue, TO_VALUES } from './reduction.js';
import { TimeShare } from './time-share.js';
import { flip, ValuedParts } from './valued-parts.js';

/** A sum of values can pass these where plain play would not. */
const LIMITS_OF_VALUES: readonly unknown[] = [
  'steps',
  'nodes',
  'collected',
  'optionWords',
  'spelledBirthday',
  'spelledNimber',
];

/** What a duel may spend on values. */
const STEPS_OF_A_POSITION = 100;

/** Ends a search whose start has been valued meanwhile. */
class Valued extends Error {
  constructor(readonly node: ValueNode) {
    super('the value is known');
  }
}

export function valueWalks(memory: Memory): Walks<ValueNode> {
  return memory.once('values', () => new Walks(memory.views, TO_VALUES));
}

/** Whether a piece is one roomy part, and else only small ones. Its value would take many duels. */
function isRoomy({ home: { view }, position }: Piece): boolean {
  const { parts, bounds } = view;
  if (!bounds?.lead) return false;
  const first = parts.end;
  bounds.pushParts(bounds.cellsOf(position), bounds.high, parts);
  const large: [number, number][] = [];
  for (; parts.end > first; parts.end -= PART) {
    const cells = [parts.words[parts.end - PART]!, parts.words[parts.end - PART + 1]!] as [
      number,
      number,
    ];
    if (sizeOf(...cells) > bounds.lead.smallCells) large.push(cells);
  }
  return large.length === 1 && bounds.lead.isRoomy(...large[0]!);
}

export const BY_VALUES: Method = {
  needsPlayToEnd: true,
  isSoundFor: isNormalPlay,
  start({ contest, memory }) {
    const { views } = memory;
    const { budget } = views;
    const walks = valueWalks(memory);
    const share = new TimeShare(budget);
    const resultBy = (wins: boolean, side: number): number =>
      contest.resultAt(wins ? opponentOf(side) : side);
    const duelFor = perHomes(
      ({ homes: [home] }) => new Duel(walks.walkerOf(home!), home!.view.bounds!.lead!.smallCells),
    );
    const partDuelFor = perHomes(({ homes: [home] }) => new PartDuel(walks.walkerOf(home!)));
    const solverFor = perHomes((members) => {
      const knowledge = new ValuedParts(members, walks, share, resultBy);
      return { knowledge, solver: new Solver(members, contest, budget, knowledge) };
    });

    function byDuel(board: Piece, rest: ValueNode, side: number): number {
      const bounds = board.home.view.bounds!;
      return resultBy(
        duelFor([board]).wins(bounds.cellsOf(board.position), bounds.high, rest, side),
        side,
      );
    }

    /** For a sum with one part. It gives way where sums of values cost more than the play that they save. */
    function byPartDuel(
      [piece, other]: Piece[],
      rest: ValueNode,
      side: number,
    ): number | undefined {
      const { rules, view } = piece!.home;
      if (other || rules.shortcuts) return undefined;
      const [steps, positions, { end }] = [stepsSoFar(), budget.total, view.parts];
      const check = (): void => {
        if (stepsSoFar() - steps > STEPS_OF_A_POSITION * (budget.total - positions + 1000))
          throw GIVEN_UP;
      };
      budget.poll = check;
      try {
        return resultBy(
          budget.watch(() => partDuelFor([piece!]).wins(0, rest, side), check),
          side,
        );
      } catch (error) {
        // What stands in the way of a value need not stand in that of the search.
        if (error !== GIVEN_UP && !(error instanceof GameError)) throw error;
        return undefined;
      } finally {
        view.parts.end = end;
      }
    }

    function play(sum: Sum, side: number): number {
      let rest = ZERO;
      const pieces = views.piecesOf(sum).filter(({ home, position }) => {
        const node = knownValue(budget.caller, home.rules, position);
        if (node !== undefined) rest = add(rest, node);
        return node === undefined;
      });
      const [roomy, another] = pieces.filter(isRoomy);
      if (roomy && !another) {
        const others = add(rest, walks.ofPieces(pieces.filter((piece) => piece !== roomy)));
        if (suitsDuel(others)) return byDuel(roomy, others, side);
      }
      const tryValue = (): void => {
        const node = share.attempt(() => add(rest, walks.ofPieces(pieces)));
        if (node !== NONE) throw new Valued(node);
      };
      if (pieces.length === 0) throw new Valued(rest);
      if (share.credit > 0) tryValue();
      // Parts with a lead are valued without most of their followers, so those would be no step on the way.
      const isDirect = pieces.every(({ home }) => home.view.bounds?.lead);
      if (isDirect && pieces.length === 1 && suitsDuel(rest)) {
        budget.poll = () => {
          if (share.isIdle) tryValue();
        };
        return byDuel(pieces[0]!, rest, side);
      }
      const { knowledge, solver } = solverFor(pieces);
      const start = solver.list(pieces);
      const dueled = start.length === 1 ? byPartDuel(pieces, rest, side) : undefined;
      if (dueled !== undefined) return dueled;
      const largest = start.reduce((most, member) => Math.max(most, knowledge.sizeOf(member)), 0);
      budget.poll = () => {
        if (!share.isIdle) return;
        if (knowledge.reach < largest && !isDirect) knowledge.reach += 1 + (knowledge.reach >> 4);
        else tryValue();
      };
      return solver.resultOf([flip(rest), ...start], side);
    }

    return (sum, side) => {
      share.restart();
      try {
        return play(sum, side);
      } catch (error) {
        if (error instanceof Valued) return resultBy(!beats(side, ZERO, error.node), side);
        if (error instanceof LimitError && LIMITS_OF_VALUES.includes(error.limit)) return undefined;
        throw error;
      } finally {
        budget.poll = undefined;
      }
    };
  },
};
