// Files with one position a line.
import { printable, shorten } from '@coalition-games/core/internal/support';
import { InputError, type Source } from '../failure.js';
import type { Terminal } from '../terminal.js';
import type { ChosenGame } from './rulesets.js';
import { linesOf, readWhole, unquote } from './sources.js';

/** A heading has letters that no position below it has, and so is no slip of the finger. */
function isHeading([first, ...others]: readonly Source[]): boolean {
  const used = new Set(others.map(({ text }) => text.toLowerCase()).join(''));
  const text = first!.text.trim().toLowerCase();
  const foreign = new Set(text.match(/\p{L}/gu)?.filter((letter) => !used.has(letter)));
  return others.length > 0 && foreign.size >= Math.min(2, text.length);
}

/** Lines that follow each other with no gap. */
function blocksOf(lines: readonly Source[]): Source[][] {
  const blocks: Source[][] = [];
  for (const line of lines)
    if (blocks.at(-1)?.at(-1)!.line === line.line - 1) blocks.at(-1)!.push(line);
    else blocks.push([line]);
  return blocks;
}

/** A mistyped position can look like a comment or a heading, so the user is told of each line that gets no row. */
function noteSkipped(terminal: Terminal, skipped: readonly Source[], what: string): void {
  const [first, second] = skipped;
  if (!first) return;
  const numbers = shorten(skipped.map(({ line }) => line).join(', '));
  const lines = second
    ? `lines ${numbers}: skipped as ${what}s`
    : `line ${numbers}: skipped as a ${what}: ${shorten(first.text.trim())}`;
  terminal.err(`${printable(`${first.origin}, ${lines}`)}\n`);
}

/** Since `#` may be a cell, only what does not read as a position is a comment or a heading. */
export async function positionList(
  terminal: Terminal,
  path: string,
  game: ChosenGame,
): Promise<Source[]> {
  const comments: Source[] = [];
  const lines = linesOf(await readWhole(path, terminal), false).flatMap((line) => {
    const cut = /(?:^|\s)(?:#|\/\/)/.exec(line.text)?.index;
    if (cut === undefined || game.reads(line.text)) return [line];
    const text = unquote(line.text.slice(0, cut));
    if (text.trim() === '') comments.push(line);
    return text.trim() === '' ? [] : [{ ...line, text }];
  });
  noteSkipped(terminal, comments, 'comment');
  if (lines.length === 0) throw new InputError('the input holds no positions');
  if (!game.reads(lines[0]!.text) && isHeading(lines))
    noteSkipped(terminal, lines.splice(0, 1), 'heading');
  const blocks = game.isDrawn ? blocksOf(lines) : [];
  const drawn = blocks.find((block) => {
    const text = block.map((line) => line.text).join('\n');
    return block.length > 1 && !text.includes('|') && game.reads(text);
  });
  if (!drawn || blocks.length === 1) return lines;
  const { origin, line } = drawn[0]!;
  throw new InputError(
    `${origin}, line ${line}: this looks like a board drawn over ${drawn.length} lines, but here each line is a position; ` +
      'join the rows of a board by |, or remove the gaps if each row is a board',
  );
}
