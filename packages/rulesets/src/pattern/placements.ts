// A pattern game as a placement game.
import type { Packed } from '@coalition-games/core/internal/search';
import { MOST_MOVES, Placement } from '../placement/placement.js';
import type { Geometry } from './geometry.js';
import { cellsOf, isChanged, type Variant, type Variants, WALL } from './variants.js';

interface Placed {
  readonly variant: Variant;
  readonly cells: readonly number[];
  players: number;
}

export function fits(
  variant: Variant,
  cells: readonly number[],
  labels: readonly number[],
): boolean {
  return variant.every(({ accepts }, k) => accepts.includes(labels[cells[k]!] ?? WALL));
}

/** Gives the set of legal moves for any labels of a board's cells, unless the board has too many moves. */
export function packerFor(
  variants: Variants,
  geometry: Geometry,
): ((labels: readonly number[]) => Omit<Packed, 'isThin'>) | undefined {
  const found = new Map<string, Placed>();
  for (const [k, own] of variants.of.entries()) {
    for (let anchor = 0; anchor < geometry.size; anchor++) {
      for (const variant of own) {
        const cells = cellsOf(variant, anchor, geometry);
        if (!cells) continue;
        const key = `${anchor} ${JSON.stringify(variant)}`;
        if (!found.has(key)) found.set(key, { variant, cells, players: 0 });
        found.get(key)!.players |= 1 << k;
        if (found.size > MOST_MOVES) return undefined;
      }
    }
  }
  const moves = [...found.values()];
  const readers = Array.from(
    { length: geometry.size },
    () => [] as [move: number, accepts: readonly number[]][],
  );
  moves.forEach(({ variant, cells }, move) => {
    cells.forEach((cell, k) => readers[cell]?.push([move, variant[k]!.accepts]));
  });
  const excludedBy = ({ variant, cells }: Placed): number[] =>
    variant.flatMap((cell, k) =>
      isChanged(cell)
        ? readers[cells[k]!]!.flatMap(([move, accepts]) =>
            accepts.includes(cell.becomes) ? [] : [move],
          )
        : [],
    );
  const bitboard = new Placement(
    variants.players,
    moves.map((move) => ({ players: move.players, excluded: excludedBy(move) })),
  );
  return (labels) => ({
    bitboard,
    words: bitboard.wordsOf((move) => fits(moves[move]!.variant, moves[move]!.cells, labels)),
  });
}
