// Cutoffs by counting moves, where play is cyclic and ends with the first player who is stuck.
// Whoever is sure to outlast another player is not that one.
import { everyPlayer } from '../support/ranges.js';
import type { MoveBounds } from './bitboard.js';
import type { Contest } from './contest.js';
import { isOpen } from './result-sets.js';

/** Counts from here on are of one kind. */
const MANY = 31;
/** The bounds take about as long as searching so many positions. */
const COST = 3;
/** Each kind of position is tried so often before it is judged, and then once in so many times. */
const TRIAL = 32;
/** What is noted of each kind. */
const [TRIES, CUTOFFS, SEARCHES, NODES, NOTES] = [0, 1, 2, 3, 4];

export class MoveCounting {
  /** For each player, the result when they are stuck, as a set. */
  private readonly endings: Int32Array;
  /** For each player, whether no result is worse than that, so that they will last as long as they can. */
  private readonly areCareful: boolean[];
  private readonly notes = new Float64Array(NOTES * (MANY + 1) ** 2);

  /** A position has `size` words, and then each player's number of moves. */
  constructor(
    private readonly bounds: MoveBounds,
    private readonly size: number,
    contest: Contest,
    private readonly all: number,
  ) {
    const players = everyPlayer(contest.players);
    this.endings = Int32Array.from(players, (p) => 1 << contest.resultAt(p));
    this.areCareful = players.map((p) =>
      contest.results.every(
        (one) => contest.regret(p, one) <= contest.regret(p, contest.resultAt(p)),
      ),
    );
  }

  /** The bounds pay in some games and not in others. So positions are sorted into kinds, by the fewest moves on each side. */
  kindOf(words: Int32Array, at: number, mover: number, asked: number): number {
    const { endings, size } = this;
    const isOwnAsked = (endings[mover - 1]! & asked) !== 0;
    let own = MANY;
    let other = MANY;
    for (let k = 0; k < endings.length; k++) {
      if (((endings[k]! & asked) !== 0) === isOwnAsked) own = Math.min(own, words[at + size + k]!);
      else other = Math.min(other, words[at + size + k]!);
    }
    return NOTES * (own * (MANY + 1) + other);
  }

  /** Whether the cutoffs for a kind have so far saved more than they cost. */
  pays(kind: number): boolean {
    const { notes } = this;
    const searches = notes[kind + SEARCHES]!;
    const tries = notes[kind + TRIES]!;
    return (
      tries < TRIAL + searches / TRIAL ||
      notes[kind + CUTOFFS]! * notes[kind + NODES]! >= COST * tries * searches
    );
  }

  noteSearch(kind: number, nodes: number): void {
    this.notes[kind + SEARCHES]!++;
    this.notes[kind + NODES]! += nodes;
  }

  /** The results that are possible if that settles what is asked, or else all. The rest has up to `spare` moves. */
  possible(
    words: Int32Array,
    at: number,
    mover: number,
    spare: number,
    asked: number,
    kind: number,
  ): number {
    const { endings, bounds, size, notes } = this;
    const players = endings.length;
    notes[kind + TRIES]!++;
    // Times count turns from now.
    let end = Infinity;
    for (let wait = 0, p = mover; wait < players; wait++, p = (p % players) + 1)
      end = Math.min(end, wait + players * (bounds.mostMoves(words, at, p) + spare));
    let possible = 0;
    for (let wait = 0, p = mover; wait < players; wait++, p = (p % players) + 1) {
      if (possible & endings[p - 1]!) continue;
      const mayBeFirst =
        wait + players * words[at + size + p - 1]! <= end ||
        wait + players * bounds.fewestMoves(words, at, p, wait, this.areCareful[p - 1]!) <= end;
      if (mayBeFirst) possible |= endings[p - 1]!;
      if (isOpen(possible, asked)) return this.all;
    }
    notes[kind + CUTOFFS]!++;
    return possible;
  }
}
