// Slips in the `moves` of a grid or a graph game, which would otherwise look like having no moves.
import { GameError } from '@coalition-games/core';

export function unfinishedMove(name: string): GameError {
  return new GameError(`${name}: a move was begun, but ended by neither play() nor undo()`);
}

/** Refuses a result which shows that `moves` was written to give its moves, and not to play them. */
export function checkResultOfMoves(name: string, result: unknown, example: string): void {
  const tag = Object.prototype.toString.call(result);
  const first: unknown = Array.isArray(result) ? result[0] : undefined;
  const isPosition =
    typeof first === 'string' || (typeof first === 'object' && first && !Array.isArray(first));
  if (!/Generator|Promise/.test(tag) && !isPosition) return;
  throw new GameError(
    `${name}: moves must be a plain function that plays each move, as in ${example}; ` +
      'it cannot be a generator, be async, or return positions',
  );
}
