import { InputError, type Source, UsageError } from '../failure.js';
import { isFile } from '../files.js';
import type { Terminal } from '../terminal.js';
import { positionList } from './position-lists.js';
import type { ChosenGame } from './rulesets.js';
import { readWhole, startsLikePath, unquote } from './sources.js';

/** Boards such as `t.ff` look like file names too. So a file must show by its name, or be no position. */
function namesBoardFile(text: string, { reads }: ChosenGame): boolean {
  if (text === '-' || /\.txt$/i.test(text) || startsLikePath(text)) return true;
  return isFile(text) && (/\w[./]\w/.test(text) || !reads(text));
}

export interface PositionFlags {
  readonly file?: string;
  readonly each?: string;
}

/** The one position of a call, or with `--each` one for each line. In these, `#` is a cell and starts no comment. */
export async function positionSources(
  terminal: Terminal,
  words: string[],
  { file, each }: PositionFlags,
  game: ChosenGame,
): Promise<Source[]> {
  if ((file ?? each) !== undefined && words.length > 0)
    throw new UsageError(
      `give the position or --${each === undefined ? 'file' : 'each'}, not both`,
    );
  if (each !== undefined) return positionList(terminal, each, game);
  const text = words.join(' ');
  const joined =
    words.length > 1 &&
    words.some(({ length }) => length > 1) &&
    game.reads(text) &&
    game.rulesFor(text);
  // Where blanks mean nothing, two boards would silently become one.
  if (
    joined &&
    game.reads(words.join('')) &&
    joined.key(joined.parse(text)) === joined.key(joined.parse(words.join(''))) &&
    words.every(game.reads)
  )
    throw new UsageError(
      `${words.length} arguments could be several positions, rows or one row; put one position in quotes, with | between rows`,
    );
  if (words.length > 0 && !namesBoardFile(text, game))
    return [{ text: unquote(text), origin: 'the position', line: 1 }];
  if (file === undefined && words.length === 0 && terminal.inputIsTyped)
    throw new UsageError('no position was given');
  const whole = await readWhole(file ?? (text || '-'), terminal);
  if (whole.text.trim() === '')
    throw new InputError(
      `${whole.origin} is empty; to play an empty position, give "" as the argument`,
    );
  return [whole];
}
