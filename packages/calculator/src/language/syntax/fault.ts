import { GameError } from '@coalition-games/core';
import { parseErrorAt } from '@coalition-games/core/internal/support';

/** A refusal with its place in the calculator's text. The message leaves the place out. */
export class Fault extends GameError {
  /** The limit that was passed, if that is the cause. */
  limit: string | undefined;
  readonly line: number;
  readonly column: number;

  constructor(text: string, offset: number, message: string) {
    super(message);
    const { line, column } = parseErrorAt(text, offset, '');
    [this.line, this.column] = [line, column];
  }
}
