import { type DotOptions, type Drawable, Game, toDot } from '@coalition-games/core';
import { UsageError } from '../failure.js';
import { writeText } from '../files.js';
import type { PictureFlags } from '../options.js';
import { bareCell, type Cells, type Output } from './cells.js';
import { report } from './report.js';
import { rowsOf, type Table } from './rows.js';

export function picturesOf({ dot, svg, tikz }: PictureFlags): Record<string, string | undefined> {
  return { dot, svg, tikz };
}

export function wantsPictures(flags: PictureFlags): boolean {
  return Object.values(picturesOf(flags)).some((path) => path !== undefined);
}

/** Whether a picture goes to standard output, where nothing else may then be printed. */
export function takesOutput(flags: PictureFlags): boolean {
  return Object.values(picturesOf(flags)).includes('-');
}

/** Writes the pictures that the flags ask for. All are made before any is written. */
export async function writePictures<T>(
  { terminal, flags: { style, compact }, names }: Output,
  { dot, svg, tikz }: PictureFlags,
  drawn: Drawable<T>,
  label?: (x: T) => string,
): Promise<void> {
  if (!wantsPictures({ dot, svg, tikz })) return;
  const { toSvg, toTikz } = await import('@coalition-games/nplayer/draw');
  // Only TikZ can typeset LaTeX, and Unicode is what that would look like.
  const options = {
    names,
    label,
    compact,
    style: style === 'latex' ? 'unicode' : style,
  } as DotOptions<T>;
  const files = (
    [
      [dot, toDot],
      [svg, toSvg],
      [tikz, toTikz],
    ] as const
  ).flatMap(([path, draw]) => (path === undefined ? [] : [[path, draw(drawn, options)] as const]));
  for (const [path, text] of files) writeText(path, text, terminal);
}

/** Prints a table, and draws the games of its one row if pictures are wanted. */
export async function reportAndDraw<Given extends Cells>(
  output: Output,
  flags: PictureFlags,
  rows: Table<Given>,
): Promise<void> {
  if (!wantsPictures(flags)) return report(output, rows);
  const [given, other] = rows.givens;
  if (other) throw new UsageError('a picture needs one result; give one game and one --coalition');
  const whole = { ...output, flags: { ...output.flags, columns: undefined } };
  for await (const [, found] of rowsOf(whole, { ...rows, givens: [given!] })) {
    await writePictures(
      output,
      flags,
      Object.values(found)
        .map(bareCell)
        .filter((cell) => cell instanceof Game),
    );
    if (!takesOutput(flags)) await report(output, { ...rows, givens: [given!], find: () => found });
  }
}
