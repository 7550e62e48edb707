import type { Budget } from './budget.js';
import { PART, PartStack } from './part-stack.js';
import { TranspositionTable } from './transposition-table.js';
import type { Bounds } from './view.js';

/** Who wins a set of cells, for two players in normal play. It stops where a player's lead decides the game. */
export class LeadSolver {
  private readonly table = new TranspositionTable();
  private readonly moves = new PartStack();
  private nodes = 0;

  constructor(
    private readonly bounds: Bounds<unknown>,
    private readonly budget: Budget,
  ) {}

  winsFrom(position: unknown, mover: number): boolean {
    this.moves.end = 0;
    return this.wins(this.bounds.cellsOf(position), this.bounds.high, mover);
  }

  private wins(givenLow: number, givenHigh: number, mover: number): boolean {
    const { bounds, table, moves } = this;
    const { first: lead, canMove } = bounds.lead.survey(givenLow, givenHigh, mover, false);
    if (!canMove || lead > 0) return canMove;
    if (bounds.lead.survey(givenLow, givenHigh, 3 - mover, false).second >= 0) return false;
    const [low, high] = [bounds.keyOf(givenLow, givenHigh), bounds.high];
    const known = table.get(table.keysOf(low, high), 0, mover);
    if (known >= 0) return known === 1;

    const [before, first] = [this.nodes++, moves.end];
    this.budget.visit(0);
    bounds.lead.pushMoves(low, high, mover, moves);
    let wins = false;
    for (let at = first, { end } = moves; !wins && at < end; at += PART) {
      moves.promote(at, end);
      wins = !this.wins(moves.words[at]!, moves.words[at + 1]!, 3 - mover);
    }
    moves.end = first;
    table.set(table.keysOf(low, high), 0, mover, Number(wins), this.nodes - before);
    return wins;
  }
}
