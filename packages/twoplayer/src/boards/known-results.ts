import { PairTable, limits, withRoom } from '@coalition-games/core/internal/support';
import { add } from '../kernel/arithmetic.js';
import { beats } from '../kernel/order.js';
import { opponentOf, signOf, store, type ValueNode } from '../kernel/store.js';
import { integer } from './handicaps.js';

/** A list has the latest two rests of one mover and result, each as its node plus one and its shift. */
const LIST = 4;
const BOARD = 4 * LIST;
/** A board counts for far more than it takes, since the duel's own table may fill a solver's room. */
const BOARD_BYTES = 1024;

const listOf = (mover: number, wins: boolean): number => LIST * (2 * (mover - 1) + (wins ? 1 : 0));

/** Whether x + shift is at least as good as y for a side. Stops on 64 cells are exact as doubles. */
function beatsShifted(side: number, x: ValueNode, shift: number, y: ValueNode): boolean {
  if (shift === 0) return beats(side, x, y);
  const sign = signOf(side);
  const xFirst = sign * (store.approximateStop(x, side) + shift);
  const xSecond = sign * (store.approximateStop(x, opponentOf(side)) + shift);
  const yFirst = sign * store.approximateStop(y, side);
  const ySecond = sign * store.approximateStop(y, opponentOf(side));
  if (xFirst < yFirst || xSecond < ySecond) return false;
  return xSecond > yFirst || beats(side, add(x, integer(shift)), y);
}

/**
 * Who has won each board beside other rests. A result carries over to every rest that is as good for
 * the winner. A rest is a value plus an integer, its shift.
 */
export class KnownResults {
  private readonly places = new PairTable();
  private words = new Int32Array(64 * BOARD);

  /** 1 or 0 if it follows that the mover wins or loses, else -1. */
  resultOf(low: number, high: number, rest: ValueNode, shift: number, mover: number): number {
    const board = this.places.get(low, high);
    if (board < 0) return -1;
    const other = opponentOf(mover);
    if (this.hasOne(board + listOf(mover, true), mover, rest, shift, true)) return 1;
    if (this.hasOne(board + listOf(mover, false), other, rest, shift, true)) return 0;
    // If Left wins G + r going second, G + s ≥ s − r. She wins that going first unless s ≤ r.
    return this.hasOne(board + listOf(other, false), other, rest, shift, false) ? 1 : -1;
  }

  note(
    low: number,
    high: number,
    rest: ValueNode,
    shift: number,
    mover: number,
    wins: boolean,
  ): void {
    const at = this.placeOf(low, high) + listOf(mover, wins);
    const { words } = this;
    words[at + 2] = words[at]!;
    words[at + 3] = words[at + 1]!;
    words[at] = rest + 1;
    words[at + 1] = shift;
  }

  /** Whether a list has a rest that the given one beats for a side, or with `false` one that it does not. */
  private hasOne(
    list: number,
    side: number,
    rest: ValueNode,
    shift: number,
    isBeaten: boolean,
  ): boolean {
    const { words } = this;
    for (let at = list; at < list + LIST && words[at] !== 0; at += 2) {
      const known = (words[at]! - 1) as ValueNode;
      if (beatsShifted(side, rest, shift - words[at + 1]!, known) === isBeaten) return true;
    }
    return false;
  }

  private placeOf(low: number, high: number): number {
    const { places } = this;
    let at = places.get(low, high);
    if (at >= 0) return at;
    if (BOARD_BYTES * places.size > limits.solvedBytes) {
      places.empty();
      this.words.fill(0);
    }
    places.set(low, high, (at = BOARD * places.size));
    this.words = withRoom(this.words, at + BOARD);
    return at;
  }
}
