// A ruleset may claim that a position splits into parts, or is the same game as some other position.
// A wrong claim would give wrong answers in silence, so claims are tested before a search relies on
// them. The test looks one move deep and solves nothing, so it works on large boards and with cycles.
import { shorten } from '../support/checks.js';
import { GameError, LimitError } from '../support/errors.js';
import { everyPlayer } from '../support/ranges.js';
import { mix } from '../support/words.js';

/** The claim that each position has the same game tree as a sum of other positions. */
export interface Claim<P> {
  /** For the error message. */
  readonly name: string;
  /** The parts of that sum, or undefined if nothing is claimed of this position. */
  readonly parts: (position: P) => readonly P[] | undefined;
  /** For a symmetry, whose one part is the image: what players 1, 2, … are called there. */
  readonly permutation?: readonly number[];
  /** For a claim about moves: those that the search would see in a part, each as the parts that it leaves. */
  readonly moves?: (part: P, player: number) => readonly (readonly P[])[];
}

/** The rules as the user wrote them, with no claim applied. */
export interface PlainRules<P> {
  readonly name: string;
  readonly players: number;
  readonly key: (position: P) => string | number | bigint;
  readonly format: (position: P) => string;
  readonly moves: (position: P, player: number) => readonly P[];
  readonly claimsAt: (position: P) => readonly Claim<P>[];
  readonly bytes?: (position: P) => number;
  /** Small positions to test once, the smallest first. */
  readonly examples?: () => Iterable<P>;
  /** Positions a little smaller than the given one. The default is its options. */
  readonly smaller?: (position: P) => Iterable<P>;
}

/** How many positions each stage may make. A large position counts for several. */
const EFFORT = {
  examples: 100_000,
  question: 200_000,
  /** For the first question. Later ones get less and less, so that a long table stays fast. */
  followers: 20_000,
  fewestFollowers: 100,
  comparison: 4000,
  shrinking: 30_000,
};
const DEEPEST_COMPARISON = 200;
const MOST_REMEMBERED = 2 ** 16;
const OUT_OF_EFFORT = new Error('out of effort');

/** Gives a function for seeded numbers below a bound. */
export function dice(): (bound: number) => number {
  let count = 0;
  return (bound) => (mix(++count) >>> 0) % bound;
}

/** Tests the claims of one ruleset, at each position that a user asks about. */
export class ClaimChecker<P> {
  private readonly players: number[];
  private readonly roll = dice();
  private readonly passed = new Set<string>();
  private readonly knownMoves = new Map<string, readonly P[]>();
  private questions = 0;
  private effortLeft = Infinity;
  /** A claim that has failed once must not pass later, on a position that happens to hide the fault. */
  private refusal: GameError | undefined;

  constructor(private readonly rules: PlainRules<P>) {
    this.players = everyPlayer(rules.players);
  }

  /** Tests some small positions the first time, and then this position and a sample of its followers. */
  readonly verify = (position: P): void => {
    if (this.refusal) throw this.refusal;
    if (this.passed.has(this.keyOf(position))) return;
    if (this.passed.size > MOST_REMEMBERED) this.passed.clear();
    try {
      this.within(EFFORT.examples, () => {
        if (this.questions > 0) return;
        for (const example of this.rules.examples?.() ?? []) this.test(example);
      });
      this.within(EFFORT.question, () => {
        this.test(position);
      });
      this.within(Math.max(EFFORT.followers / ++this.questions, EFFORT.fewestFollowers), () => {
        while (this.testRandomPlay(position));
      });
    } finally {
      this.knownMoves.clear();
    }
  };

  /**
   * The result of some work, or undefined if it takes more than its effort. Work that is nested in
   * other work gets its full effort, so a suspicion is followed up even at the end of a sample.
   */
  private within<T>(effort: number, work: () => T): T | undefined {
    const reserve = this.effortLeft - effort;
    this.effortLeft = effort;
    try {
      return work();
    } catch (error) {
      if (error !== OUT_OF_EFFORT && !(error instanceof LimitError)) throw error;
      return undefined;
    } finally {
      this.effortLeft += reserve;
    }
  }

  private spend<T extends readonly P[]>(made: T): T {
    this.effortLeft--;
    for (const position of made) this.effortLeft -= 1 + (this.rules.bytes?.(position) ?? 0) / 512;
    if (this.effortLeft < 0) throw OUT_OF_EFFORT;
    return made;
  }

  private keyOf(position: P): string {
    const key = this.rules.key(position);
    return typeof key === 'string' ? `${key.length}:${key}` : `${key}${(typeof key).charAt(0)}`;
  }

  private keyOfSum(parts: readonly P[]): string {
    return parts
      .map((part) => this.keyOf(part))
      .sort()
      .join();
  }

  private movesOf(position: P, player: number): readonly P[] {
    const key = `${player} ${this.keyOf(position)}`;
    if (!this.knownMoves.has(key))
      this.knownMoves.set(key, this.spend(this.rules.moves(position, player)));
    return this.knownMoves.get(key)!;
  }

  private optionsOf(position: P): P[] {
    return this.players.flatMap((player) => this.movesOf(position, player));
  }

  /** A player's moves in a sum: the plain ones, or those that a claim says the player has. */
  private movesInSum(parts: readonly P[], player: number, claim?: Claim<P>): P[][] {
    const mover = claim?.permutation?.[player - 1] ?? player;
    return parts.flatMap((part, k) => {
      const moves = claim?.moves?.(part, mover) ?? this.movesOf(part, mover).map((move) => [move]);
      return moves.map((left) => this.spend(parts.toSpliced(k, 1, ...left)));
    });
  }

  /** Tests the positions along one random line of play, and says whether any of them was new. */
  private testRandomPlay(start: P): boolean {
    const before = this.passed.size;
    for (let options = this.optionsOf(start); options.length > 0;) {
      const [next] = this.spend([options[this.roll(options.length)]!] as const);
      this.test(next);
      options = this.optionsOf(next);
    }
    return this.passed.size > before;
  }

  private test(position: P): void {
    if (this.passed.has(this.keyOf(position))) return;
    for (const claim of this.rules.claimsAt(position)) {
      if (this.haveSameMoves(claim, position)) continue;
      // Different keys can still be the same game, so only different games refute a claim.
      let witness = position;
      let isSame = this.within(EFFORT.comparison, () => this.areSameGame(claim, witness));
      if (isSame === undefined) {
        witness = this.shrunk(claim, position);
        isSame = this.within(EFFORT.comparison, () => this.areSameGame(claim, witness));
      }
      if (isSame === false) throw (this.refusal = this.refusalOf(claim, witness));
    }
    this.passed.add(this.keyOf(position));
  }

  /** Whether each player's moves in the position are, by their keys, that player's moves in its parts. */
  private haveSameMoves(claim: Claim<P>, position: P): boolean {
    const parts = claim.parts(position);
    const partsOf = (move: P): readonly P[] => this.spend(claim.parts(move) ?? [move]);
    const areSameSets = (ours: (readonly P[])[], theirs: (readonly P[])[]): boolean => {
      const [a, b] = [ours, theirs].map((sums) => new Set(sums.map((sum) => this.keyOfSum(sum))));
      return a!.size === b!.size && [...a!].every((key) => b!.has(key));
    };
    const alive = (sum: readonly P[]): P[] => sum.filter((part) => this.optionsOf(part).length > 0);
    return this.players.every((player) => {
      if (!parts) return true;
      const ours = this.movesOf(position, player).map(partsOf);
      // A part that has been moved in may split again. An image must not be mirrored back.
      const theirs = this.movesInSum(parts, player, claim).map((sum) =>
        claim.permutation ? sum : sum.flatMap(partsOf),
      );
      return areSameSets(ours, theirs) || areSameSets(ours.map(alive), theirs.map(alive));
    });
  }

  /** Compares the two game trees to ever greater depths. With cycles, that can only show them to differ. */
  private areSameGame(claim: Claim<P>, position: P): boolean | undefined {
    const trees = new Map<string, number>();
    for (let limit = 1; limit <= DEEPEST_COMPARISON; limit = Math.ceil(1.5 * limit)) {
      const known = new Map<string, number>();
      const reached = { limit: false };
      /** A number that is the same for two sums just when their trees agree to a depth. */
      const treeOf = (sum: readonly P[], depth: number, by?: Claim<P>): number => {
        reached.limit ||= depth === 0;
        if (depth === 0) return -1;
        const key = `${by ? 'claimed' : 'plain'} ${depth} ${this.keyOfSum(sum)}`;
        if (!known.has(key)) {
          const slots = this.players.map((player) => {
            const options = this.movesInSum(sum, player, by).map((x) => treeOf(x, depth - 1, by));
            return [...new Set(options)].sort().join();
          });
          const tree = slots.join('|');
          known.set(key, trees.get(tree) ?? trees.set(tree, trees.size).size - 1);
        }
        return known.get(key)!;
      };
      if (treeOf([position], limit) !== treeOf(claim.parts(position)!, limit, claim)) return false;
      if (!reached.limit) return true;
    }
    return undefined;
  }

  /** A position as small as can be found, on which the keys still differ. */
  private shrunk(claim: Claim<P>, start: P): P {
    const line = [start];
    const tried = new Set([this.keyOf(start)]);
    this.within(EFFORT.shrinking, () => {
      for (const position of line) {
        for (const next of this.rules.smaller?.(position) ?? this.optionsOf(position)) {
          const isNew = tried.size < tried.add(this.keyOf(next)).size;
          if (!isNew || this.haveSameMoves(claim, next)) continue;
          line.push(next);
          break;
        }
      }
    });
    return line.at(-1)!;
  }

  private refusalOf(claim: Claim<P>, position: P): GameError {
    const quoted = (one: P): string => `"${shorten(this.rules.format(one), 200)}"`;
    const made = claim.parts(position)!.map(quoted).join(' + ') || 'nothing';
    const how = claim.moves ? '' : `: it makes ${made} of it, and that is another game`;
    return new GameError(
      `${this.rules.name}: ${claim.name} is wrong for the position ${quoted(position)}${how}`,
    );
  }
}
