import { forms } from '../forms/game.js';
import type { Form } from '../kernel/ids.js';
import { everyPlayer } from '../support/ranges.js';
import type { Budget } from './budget.js';
import type { Contest } from './contest.js';
import { TranspositionTable } from './transposition-table.js';
import { PART, PartStack } from './part-stack.js';
import { isOpen, ResultSets } from './result-sets.js';
import type { Bounds, Lead } from './view.js';

/**
 * Plays a contest out on a set of cells beside a form, the _rest_, and stops where counting moves
 * decides it. A board is seldom split before that, so it is kept whole. Sets of results are bit masks.
 */
export class BoundedSolver {
  private readonly table = new TranspositionTable();
  private readonly moves = new PartStack();
  private nodes = 0;
  private readonly worths = new Map<number, Int32Array>();
  /** For each player the result when they are stuck, if play is cyclic and ends there. */
  private readonly endings: number[] | undefined;
  private readonly sets: ResultSets;
  private readonly soonest: Int32Array;
  /** The pairs of a rest and a turn, numbered, unless the rest is 0. */
  private readonly states = new Map<number, number>();

  /** `lead` is given only for two players in normal play. */
  constructor(
    private readonly bounds: Bounds<unknown>,
    private readonly contest: Contest,
    private readonly budget: Budget,
    private readonly lead: Lead | undefined,
  ) {
    const players = everyPlayer(contest.players);
    const isCyclic = players.every((p) => contest.afterPass(p) === undefined);
    this.endings = isCyclic ? players.map((p) => 1 << contest.resultAt(p)) : undefined;
    this.soonest = new Int32Array(players.length);
    this.sets = new ResultSets(contest);
  }

  /** The worth of a move of each player, as a small integer. Harm counts threefold. */
  private worthsFor(mover: number, hoped: number): Int32Array {
    const { contest, worths } = this;
    const key = 32 * hoped + mover;
    const worthOf = (q: number): number => {
      const worth = contest.worth(mover, q, hoped);
      return Math.round((worth < 0 ? 36 : 12) * worth);
    };
    return (
      worths.get(key) ??
      worths.set(key, Int32Array.from(everyPlayer(contest.players), worthOf)).get(key)!
    );
  }

  resultOf(position: unknown, rest: Form, turn: number): number {
    this.moves.end = 0;
    const [low, high] = [this.bounds.cellsOf(position), this.bounds.high];
    return this.sets.resultBy(turn, (asked) => this.reaches(low, high, rest, turn, asked));
  }

  /** Whether best play ends in one of some results. The table has the results that are still possible. */
  private reaches(
    givenLow: number,
    givenHigh: number,
    rest: Form,
    turn: number,
    asked: number,
  ): boolean {
    const { bounds, contest, table } = this;
    const mover = contest.moverOf(turn);
    const spare = forms.height[rest]!;
    const most = bounds.mostMoves(givenLow, givenHigh, mover);
    if (most === 0 && (spare === 0 || forms.options(rest, mover).length === 0)) {
      const next = contest.afterPass(turn);
      if (next === undefined) return ((asked >> contest.resultAt(turn)) & 1) === 1;
      return this.reaches(givenLow, givenHigh, rest, next, asked);
    }
    let possible =
      this.lead && spare === 0
        ? this.byLead(givenLow, givenHigh, mover)
        : this.byCounting(givenLow, givenHigh, mover, most, spare);
    if (!isOpen(possible, asked)) return (possible & asked) !== 0;
    const low = bounds.keyOf(givenLow, givenHigh);
    const { high } = bounds;
    const state = spare === 0 ? turn : this.stateOf(rest, turn);
    possible &= table.get(low, high, state);
    if (!isOpen(possible, asked)) return (possible & asked) !== 0;
    const before = this.nodes++;
    this.budget.visit(0);
    do {
      const hoped = this.sets.hopedFor(mover, possible, asked);
      possible &= this.hasMoveTo(low, high, rest, turn, hoped) ? hoped : ~hoped;
    } while (isOpen(possible, asked));
    // The last moves cost less to play again than to keep.
    if (this.nodes - before > 1) table.set(low, high, state, possible, this.nodes - before);
    return (possible & asked) !== 0;
  }

  private stateOf(rest: Form, turn: number): number {
    const { states } = this;
    const pair = turn * 2 ** 28 + rest;
    return states.get(pair) ?? states.set(pair, ~states.size).get(pair)!;
  }

  /** The results that a lead leaves possible. */
  private byLead(low: number, high: number, mover: number): number {
    const { lead, endings } = this;
    if (lead!.survey(low, high, mover, false).first > 0) return endings![2 - mover]!;
    return lead!.survey(low, high, 3 - mover, false).second >= 0
      ? endings![mover - 1]!
      : this.sets.all;
  }

  /** The same by bounds, from both sides, on when each player is stuck. The rest has up to `spare` moves. */
  private byCounting(low: number, high: number, mover: number, own: number, spare: number): number {
    const { bounds, endings, soonest } = this;
    if (!endings) return this.sets.all;
    const players = endings.length;
    const { spoiled } = bounds;
    let end = Infinity;
    for (let wait = 0, p = mover; wait < players; wait++, p = p === players ? 1 : p + 1) {
      const most = wait === 0 ? own : bounds.mostMoves(low, high, p);
      const rounds = Math.ceil((most - spoiled * wait) / (1 + spoiled * (players - 1)));
      soonest[p - 1] = wait + players * Math.max(0, rounds);
      end = Math.min(end, wait + players * (most + spare));
    }
    let possible = 0;
    for (let k = 0; k < players; k++) if (soonest[k]! <= end) possible |= endings[k]!;
    return possible;
  }

  private hasMoveTo(low: number, high: number, rest: Form, turn: number, hoped: number): boolean {
    const { moves, contest } = this;
    const [mover, next] = [contest.moverOf(turn), contest.afterMove(turn)];
    const first = moves.end;
    if (this.lead) this.lead.pushMoves(low, high, mover, moves);
    else this.bounds.pushMoves(low, high, mover, this.worthsFor(mover, hoped), moves);
    const { end } = moves;
    let isFound = false;
    for (let at = first; !isFound && at < end; at += PART) {
      moves.promote(at, end);
      isFound = this.reaches(moves.words[at]!, moves.words[at + 1]!, rest, next, hoped);
    }
    moves.end = first;
    if (isFound || forms.height[rest] === 0) return isFound;
    return forms
      .options(rest, mover)
      .reverse()
      .some((option) => this.reaches(low, high, option, next, hoped));
  }
}
