import { parseErrorAt, type Scanner, shorten } from '@coalition-games/core/internal/support';
import { dyadic, type Dyadic, plus, quotient } from '../numbers/dyadic.js';

const DIGITS = /\d+/y;
const DECIMAL = /\d*\.\d+/y;
const SUPERSCRIPT = /[⁰¹²³⁴-⁹]+/y;
const SUBSCRIPT = /[₀-₉]+/y;
/** Such as ½, or ³⁄₁₆. Compatibility normalization turns both into plain digits. */
const SMALL_FRACTION = /[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/y;

function readDigits(scanner: Scanner, pattern: RegExp): bigint | undefined {
  const digits = scanner.match(pattern);
  return digits === undefined ? undefined : BigInt(digits.normalize('NFKC'));
}

export const readWhole = (scanner: Scanner): bigint | undefined => readDigits(scanner, DIGITS);
export const readSuperscript = (scanner: Scanner): bigint | undefined =>
  readDigits(scanner, SUPERSCRIPT);
export const readSubscript = (scanner: Scanner): bigint | undefined =>
  readDigits(scanner, SUBSCRIPT);

export function expectWhole(scanner: Scanner, expected = 'a whole number'): bigint {
  const whole = readWhole(scanner);
  if (whole === undefined) throw scanner.error(expected);
  return whole;
}

/** The argument of a LaTeX command: one digit, or an integer in braces. */
export function expectArgument(scanner: Scanner): bigint {
  const digit = readDigits(scanner, /\d/y);
  if (digit !== undefined) return digit;
  scanner.expect('{', 'a digit or "{"');
  const whole = expectWhole(scanner);
  scanner.expect('}');
  return whole;
}

function divide(scanner: Scanner, start: number, above: bigint, below: bigint): Dyadic {
  const result = below === 0n ? undefined : quotient(above, below);
  if (result) return result;
  const typed = shorten(scanner.source.slice(start, scanner.start).trim());
  const isUptimal = /^0?\.\d{2,}$/.test(typed);
  const hint = isUptimal ? '; uptimal digits are written as a sum, such as ^ + ^<2> for 0.11' : '';
  const expected =
    below === 0n
      ? 'a denominator other than 0'
      : 'a dyadic number, whose denominator is a power of 2';
  throw parseErrorAt(scanner.text, start, expected, typed + hint);
}

/** A fraction that may follow an integer, to make a mixed number. */
function readBuiltFraction(scanner: Scanner, signed: boolean): Dyadic | undefined {
  const { start } = scanner;
  const small = scanner.match(SMALL_FRACTION)?.normalize('NFKC').split(/[⁄/]/);
  if (small) return divide(scanner, start, BigInt(small[0]!), BigInt(small[1]!));
  if (!scanner.accept('\\frac')) return undefined;
  const negative = signed ? scanner.match(/\{\s*[-−]\s*\d+\s*\}/y) : undefined;
  const above = negative ? -BigInt(negative.replace(/\D/g, '')) : expectArgument(scanner);
  return divide(scanner, start, above, expectArgument(scanner));
}

/** An integer, decimal, fraction or mixed number, if one comes next. */
export function readNumber(scanner: Scanner): Dyadic | undefined {
  const { start } = scanner;
  const decimal = scanner.match(DECIMAL)?.split('.');
  if (decimal)
    return divide(scanner, start, BigInt(decimal.join('')), 10n ** BigInt(decimal[1]!.length));
  const whole = readWhole(scanner);
  if (whole === undefined) return readBuiltFraction(scanner, true);
  if (scanner.accept('/'))
    return divide(scanner, start, whole, expectWhole(scanner, 'a denominator'));
  const fraction = readBuiltFraction(scanner, false);
  return fraction ? plus(dyadic(whole), fraction) : dyadic(whole);
}
