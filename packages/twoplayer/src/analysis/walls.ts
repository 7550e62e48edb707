// Thermographs, as a Left and a Right wall that are worked out from those of the options.
import { cache } from '@coalition-games/core/internal/kernel';
import { recurse, type Recursion } from '@coalition-games/core/internal/support';
import { atom } from '../kernel/atom.js';
import { dyadic, type Dyadic, half, minus, NOUGHT, order, plus, times } from '../numbers/dyadic.js';
import {
  isAtom,
  isIntegerNode,
  numberOf,
  opponentOf,
  SIDES,
  store,
  type ValueNode,
} from '../kernel/store.js';

/** A straight piece that starts at height x at temperature t, and lasts until the next one. */
export interface Segment {
  readonly t: Dyadic;
  readonly x: Dyadic;
  readonly slope: number;
}

/** A side's score as the temperature rises. Right's is negated, so slopes are 0 or −1. */
export type Wall = readonly Segment[];

export interface Walls {
  readonly walls: readonly [Wall, Wall];
  readonly mean: Dyadic;
  /** Where the walls meet, but no lower than they were asked for. */
  readonly temperature: Dyadic;
}

export const COLDEST = dyadic(-1n);

/** The wall from t on, as a segment. */
function from(wall: Wall, t: Dyadic): Segment {
  const { x, slope, t: start } = wall.findLast((segment) => order(segment.t, t) <= 0)!;
  return { t, x: plus(x, times(minus(t, start), slope)), slope };
}

/** Both walls, cut at each other's corners, with the end of each stretch if it has one. */
function stretches(a: Wall, b: Wall): [Segment, Segment, Dyadic | undefined][] {
  const corners = [...a, ...b].map(({ t }) => t).sort(order);
  const distinct = corners.filter((t, k) => k === 0 || order(corners[k - 1]!, t) < 0);
  return distinct.map((t, k) => [from(a, t), from(b, t), distinct[k + 1]]);
}

function straightened(segments: Wall): Wall {
  return segments.filter(({ slope }, k) => slope !== segments[k - 1]?.slope);
}

function higher(a: Wall, b: Wall): Wall {
  const pieces = stretches(a, b).flatMap(([p, q, end]) => {
    const [top, other] = (order(p.x, q.x) || p.slope - q.slope) >= 0 ? [p, q] : [q, p];
    const crossing = plus(top.t, minus(top.x, other.x));
    const crosses = top.slope < other.slope && (!end || order(crossing, end) < 0);
    return crosses ? [top, { ...other, t: crossing }] : [top];
  });
  return straightened(pieces);
}

/** What a move to an option with this opponent's wall is worth, after the tax. */
function taxed(wall: Wall): Wall {
  return wall.map(({ t, x, slope }) => ({ t, x: times(plus(x, t), -1), slope: -slope - 1 }));
}

function withMast(left: Wall, right: Wall): Walls {
  for (const [p, q, end] of stretches(left, right)) {
    const gap = plus(p.x, q.x);
    const closing = -p.slope - q.slope;
    if (closing === 0 && gap.numerator > 0n) continue;
    const t = plus(p.t, closing === 2 ? half(gap) : gap);
    if (end && order(t, end) > 0) continue;
    const cut = (wall: Wall): Wall =>
      straightened([
        ...wall.filter((piece) => order(piece.t, t) < 0),
        { ...from(wall, t), slope: 0 },
      ]);
    return { walls: [cut(left), cut(right)], mean: from(left, t).x, temperature: t };
  }
  throw new Error('the last pieces of two scaffolds always slope towards each other');
}

function mast(x: Dyadic, t: Dyadic): Walls {
  const wall = (sign: number): Wall => [{ t, x: times(x, sign), slope: 0 }];
  return { walls: [wall(1), wall(-1)], mean: x, temperature: t };
}

/** Beyond the first few, more ups or a larger nimber do not change the walls. */
function standIn(node: ValueNode): ValueNode {
  const { number, ups, nimber } = store.atomOf(node);
  const fewUps = ups > 2n ? 2n : ups < -2n ? -2n : ups;
  return store.atomNode(atom(number, fewUps, nimber > 2n ? 2n : nimber));
}

const known = cache(() => new Map<number, Walls>());

function* computeWalls(node: ValueNode, belowZero: boolean): Recursion<Walls> {
  if (belowZero ? isIntegerNode(node) : isAtom(node))
    return mast(numberOf(node), belowZero ? COLDEST : NOUGHT);
  const key = belowZero ? ~node : node;
  let result = known().get(key);
  if (result) return result;
  const scaffolds: Wall[] = [];
  for (const side of SIDES) {
    const moves: Wall[] = [];
    for (const option of store.options(isAtom(node) ? standIn(node) : node, side)) {
      moves.push(taxed((yield computeWalls(option, belowZero)).walls[opponentOf(side) - 1]!));
    }
    scaffolds.push(moves.reduce(higher));
  }
  if (known().size >= 2 ** 22) known().clear();
  known().set(key, (result = withMast(scaffolds[0]!, scaffolds[1]!)));
  return result;
}

/** The thermograph from temperature 0 up, where numbers need no options, or else from −1 up. */
export function wallsOf(node: ValueNode, belowZero: boolean): Walls {
  return recurse(computeWalls(node, belowZero));
}
