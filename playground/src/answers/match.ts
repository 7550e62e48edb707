import { movesInSum, type Sum } from '@coalition-games/core/internal/search';
import { contestOf, type RuleOfPlay } from '@coalition-games/nplayer/internal/judge';
import { areBestMoves, verdictsOfMoves } from '@coalition-games/nplayer/internal/loopy';
import type { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';

/** A game as it is played out. */
export class Match {
  /** For each move so far, who made it, its place among their moves, and the positions around it. */
  readonly played: {
    readonly mover: number;
    readonly choice: number;
    readonly before: Sum;
    readonly position: Sum;
  }[] = [];
  /** The mover's. When there are none, play has ended. */
  moves: Sum[] = [];
  private readonly contest: ReturnType<typeof contestOf>;

  constructor(
    private readonly judge: ConwayJudge,
    private readonly rule: RuleOfPlay,
    public position: Sum,
    private turn: number,
  ) {
    this.contest = contestOf(this.rule);
    this.settle();
  }

  get mover(): number {
    return this.contest.moverOf(this.turn);
  }

  /** Once play has ended. */
  get result(): number {
    return this.contest.resultAt(this.turn);
  }

  /** For each move, whether it wins for the mover's side; or by preferences, whether it is best. */
  areGood(): boolean[] {
    const { judge, rule, position, turn } = this;
    return verdictsOfMoves(judge, 'play', rule, position, turn).map((verdict) => verdict === true);
  }

  /** The solver's move. It stops at the first good one. With cycles it keeps a draw, and brings a win nearer. */
  bestChoice(hasCycles = false): number {
    const { contest, judge, rule, position, turn } = this;
    if (hasCycles && rule.kind !== 'rankings')
      return Math.max(0, areBestMoves(judge, 'play', rule, position, turn).indexOf(true));
    const best = judge.resultAfter('play', rule, position, turn);
    return this.moves.findIndex(
      (move) => judge.resultAfter('play', rule, move, contest.afterMove(turn)) === best,
    );
  }

  play(choice: number): void {
    this.played.push({
      mover: this.mover,
      choice,
      before: this.position,
      position: this.moves[choice]!,
    });
    this.position = this.moves[choice]!;
    this.turn = this.contest.afterMove(this.turn);
    this.settle();
  }

  /** Passes over those who are stuck, where the convention lets play go on. */
  private settle(): void {
    for (let next: number | undefined = this.turn; next !== undefined;) {
      this.turn = next;
      this.moves = movesInSum('play', this.position, this.mover);
      next = this.moves.length > 0 ? undefined : this.contest.afterPass(this.turn);
    }
  }
}
