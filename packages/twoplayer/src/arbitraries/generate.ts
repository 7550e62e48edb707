import { type Dice, pick } from '@coalition-games/nplayer/internal/testing';
import { birthday } from '../theory/order.js';
import { atomValue, isAtomValue, number } from '../values/numbers.js';
import { type Value, value } from '../values/value.js';
import { dyadic } from '../numbers/dyadic.js';

/** Each part is missing half of the time. Parts are made smaller until the atom is old enough. */
function randomAtom(dice: Dice, day: number): Value {
  for (let size = day; size > 0; size--) {
    const part = (least: number): number =>
      dice.nextInt(0, 1) === 0 ? 0 : dice.nextInt(least, size);
    const [whole, exponent] = [BigInt(part(-size)), Math.min(part(0), size - 1)];
    const made = atomValue(dyadic(whole, exponent), BigInt(part(-size)) / 2n, BigInt(part(0)));
    if (birthday(made) <= day) return made;
  }
  return number(0);
}

/** Past this many levels of options, random values would grow too large to add. */
const LEVELS = 5;

export function randomValue(dice: Dice, maxBirthday: number): Value {
  const day = Math.max(dice.nextInt(0, maxBirthday), dice.nextInt(0, maxBirthday));
  if (day === 0 || dice.nextInt(0, 4) === 0) return randomAtom(dice, day);
  const levels = dice.nextInt(1, Math.min(day, LEVELS));
  const pool: Value[] = [];
  for (let born = day - levels; ; born++) {
    for (let k = 0; k < 3; k++) pool.push(randomAtom(dice, born));
    const options = (): Value[] =>
      Array.from({ length: dice.nextInt(1, 3) }, () => pick(dice, pool.slice(-8)));
    const made = [0, 1, 2].map(() => value(options(), options()));
    // Numbers are common enough already.
    if (born === day - 1) return made.find((g) => !isAtomValue(g)) ?? made[0]!;
    pool.push(...made);
  }
}

/** How deep an option is edited. Deeper faults are reached by passing to followers first. */
const EDITED_LEVELS = 6;

/** Values with a smaller canonical form: 0, each option, then one option dropped or shrunk. */
export function* smallerValues(g: Value, depth = 0): Generator<Value> {
  if (g === number(0)) return;
  const lists = [[...g.left], [...g.right]];
  const build = (side: number, options: Value[]): Value => {
    const [left, right] = lists.with(side, options);
    return value(left!, right!);
  };
  yield* new Set([number(0), ...lists.flat()]);
  for (const [side, options] of lists.entries()) {
    for (const k of options.keys()) yield build(side, options.toSpliced(k, 1));
  }
  if (depth === EDITED_LEVELS) return;
  for (const [side, options] of lists.entries()) {
    for (const [k, option] of options.entries()) {
      for (const smaller of smallerValues(option, depth + 1))
        yield build(side, options.with(k, smaller));
    }
  }
}
