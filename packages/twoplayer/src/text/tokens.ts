import { LimitError } from '@coalition-games/core';
import { checkText, limits, Scanner } from '@coalition-games/core/internal';

/** The tokens of Conway's notation. An arrow differs from `^` in that it can take a superscript. */
const SPELLINGS = Scanner.spellings({
  '↑': '\\uparrow \\up \\cgup',
  '↓': '\\downarrow \\down \\cgdown',
  '⇑': '\\Uparrow \\cgdoubleup ⇈',
  '⇓': '\\Downarrow \\cgdoubledown ⇊',
  '*': '∗ ⁎ ✱ ⋆ ＊ \\ast \\star \\cgstar',
  '-': '− – — ‐ ‑ ﹣ －',
  '+': '＋',
  '±': '\\pm',
  '/': '⁄ ∕',
  '×': '\\times',
  '^': 'ˆ',
  '⧾': '\\cgtiny \\tiny',
  '⧿': '\\cgminy \\miny',
  '|||': '⦀ ⫴',
  '\\frac': '\\tfrac \\dfrac \\nicefrac \\sfrac',
});

/** LaTeX that only sets the spacing or the font of one sign, such as `{\uparrow}`. */
const WRAPPED =
  /(\\(?:math(?:ord|op|bin|bf|rm)|boldsymbol|bm|text|operatorname)\s*)?\{(\\[a-zA-Z]+|[-+*]|Tiny|Miny)\}/g;

/** Unwraps by blanks of the same length, so that errors point at the right column. */
function unwrap(text: string): string {
  return text.replace(WRAPPED, (whole, font: string | undefined, sign: string, at: number) => {
    const isArgument = font === undefined && (text[at - 1] === '_' || text[at - 1] === '^');
    return isArgument ? whole : ` ${sign.padStart(whole.length - 2)} `;
  });
}

export function scanConway(text: string): Scanner {
  checkText(text);
  return new Scanner(/[\\$]/.test(text) ? unwrap(text) : text, SPELLINGS);
}

export function checkNesting(caller: string, depth: number): void {
  if (depth <= limits.nesting) return;
  throw new LimitError(
    `${caller}: text can be nested at most ${limits.nesting} levels deep; JSON has no such limit`,
  );
}
