// A ruleset of only moves and a key, beside the memoized recursion that anyone would write for it.
import assert from 'node:assert/strict';
import { coalition, podiumFrom, winsFrom } from '@coalition-games/nplayer';
import { figure, timed } from '../measure.js';

const players = 3;

const wythoff = {
  players,
  key: ([a, b]) => 1024 * a + b,
  *moves([a, b]) {
    for (let k = 1; k <= a; k++) yield [a - k, b];
    for (let k = 1; k <= b; k++) yield [a, b - k];
    for (let k = 1; k <= Math.min(a, b); k++) yield [a - k, b - k];
  },
};

const chomp = {
  players,
  key: (rows) => rows.join(),
  *moves(rows) {
    for (let row = 0; row < rows.length; row++)
      for (let kept = row === 0 ? 1 : 0; kept < rows[row]; kept++)
        yield rows.map((length, k) => (k < row ? length : Math.min(length, kept)));
  },
};

const shove = {
  players,
  key: (strip) => strip,
  *moves(strip, player) {
    for (let at = 0; at < strip.length; at++)
      if (strip[at] === String(player)) yield `${strip.slice(1, at + 1)}.${strip.slice(at + 1)}`;
  },
};

/** Domineering on a hexagonal board of five rows and six columns, where move ordering pays. */
const dominoes = {
  players,
  key: (free) => free,
  *moves(free, player) {
    const step = [6, 1, 5][player - 1];
    for (let cell = 0; cell + step < 30; cell++) {
      const pair = (1 << cell) | (1 << (cell + step));
      if ((free & pair) === pair && cell % 6 !== [-1, 5, 0][player - 1]) yield free ^ pair;
    }
  },
};

/** The result when player 1 starts: who moves last, or with a `loner` whether that player wins alone. */
function recursion({ moves, key }, start, loner) {
  const known = [new Map(), new Map(), new Map()];
  const regret = (p, result) =>
    loner ? Number(result !== (p === loner)) : (result - p + players) % players;
  const solve = (position, p) => {
    const own = key(position);
    let best = known[p - 1].get(own);
    if (best !== undefined) return best;
    best = loner ? p !== loner : ((p + 1) % players) + 1;
    for (const move of moves(position, p)) {
      const result = solve(move, (p % players) + 1);
      if (regret(p, result) < regret(p, best)) best = result;
      if (regret(p, best) === 0) break;
    }
    known[p - 1].set(own, best);
    return best;
  };
  return solve(start, 1);
}

function job(name, rules, start, loner) {
  const run = () => {
    const [ours, seconds] = timed(() =>
      loner ? winsFrom(coalition(players, [loner]), rules, start, 1) : podiumFrom(rules, start, 1),
    );
    const [theirs, baseline] = timed(() => recursion(rules, start, loner));
    assert.equal(ours, theirs);
    figure('time', seconds, 's');
    figure('the recursion', baseline, 's');
  };
  return [`a plain ruleset: ${name}, ${loner ? `for {${loner}}` : 'the podium'}`, { run }];
}

export const jobs = Object.fromEntries(
  [undefined, 1].flatMap((loner) => [
    job('Wythoff 120 150', wythoff, [120, 150], loner),
    job('Chomp 7x9', chomp, new Array(7).fill(9), loner),
    job('Shove on 18 coins', shove, '123'.repeat(6), loner),
    job('hex Domineering 5x6', dominoes, 2 ** 30 - 1, loner),
  ]),
);
