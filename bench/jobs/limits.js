// Work at the edges: it must end soon, in an answer or a LimitError, on a small heap.
import assert from 'node:assert/strict';
import * as many from '@coalition-games/nplayer';
import * as rulesets from '@coalition-games/nplayer/rulesets';
import * as two from '@coalition-games/twoplayer';
import * as forms from '@coalition-games/twoplayer/forms';
import * as games from '@coalition-games/twoplayer/rulesets';
import { figure, timed } from '../measure.js';

const SIZE = 2 ** 14;
const HUGE = String(Number.MAX_SAFE_INTEGER);
const C = many.coalition(2, [1]);
const board = (side) =>
  Array.from({ length: side }, (_, row) => (row % 2 ? 'ox' : 'xo').repeat(side / 2)).join('|');

const rows = (row) => Array.from({ length: 128 }, (_, k) => row(k)).join('|');

const LARGEST = {
  amazons: {
    square: rows((k) => (k % 8 ? '.' : 'x...o...').repeat(k % 8 ? 128 : 16)),
    duel: `x${'.'.repeat(SIZE - 2)}o`,
  },
  clobber: { square: board(128), 'square of 40': board(40), row: 'xo'.repeat(SIZE / 2) },
  col: { path: '-'.repeat(SIZE - 1), star: `(${'-;'.repeat(SIZE - 2)}-)` },
  cram: { square: '128x128', row: `1x${SIZE}` },
  cutcake: { square: `${HUGE}x${HUGE}`, row: `1x${SIZE}` },
  domineering: { square: '128x128', row: `1x${SIZE}`, 'two rows': `2x${SIZE / 2}` },
  grundysGame: { heap: HUGE },
  hackenbush: {
    stalk: 'lrr'.repeat(SIZE / 3),
    'mixed stalk': 'ler'.repeat(SIZE / 3),
    cycle: `:G${'lr'.repeat(SIZE / 2 - 1)}:G`,
    comb: 'l(r;'.repeat(SIZE / 2 - 1) + 'l' + ')'.repeat(SIZE / 2 - 1),
  },
  kayles: { heap: HUGE },
  konane: { square: board(128).replace('xo', '..'), row: 'xo.'.repeat(SIZE / 3) },
  nim: { heaps: Array.from({ length: SIZE }, (_, k) => 500 - (k % 500)).join(' ') },
  snort: {
    path: '-'.repeat(SIZE - 1),
    star: `(${'-;'.repeat(SIZE - 2)}-)`,
    dust: '.;'.repeat(SIZE - 1) + '.',
  },
  toadsAndFrogs: { crowd: 't.f.'.repeat(SIZE / 4), duel: `t${'.'.repeat(SIZE - 2)}f` },
  topplingDominoes: { row: 'llr'.repeat(SIZE / 3) },
};

function ending(work) {
  try {
    work();
    return 'an answer';
  } catch (error) {
    if (error instanceof many.LimitError) return `the limit ${error.limit}`;
    throw error;
  }
}

function largest(name, text) {
  const searches = {
    value: (rules, position) => two.evaluate(rules, position),
    'canonical form': (rules, position) => many.evaluate(C, rules, position),
    'who wins': (rules, position) => many.winsFrom(C, rules, position, 1),
  };
  return {
    slow: true,
    flags: ['--max-old-space-size=1024'],
    run() {
      for (const [what, search] of Object.entries(searches)) {
        const [end, time] = timed(() => ending(() => search(games[name], games[name].parse(text))));
        figure(`${what}, ${end}`, time, 's', { most: 40 });
        many.releaseMemory();
      }
    },
  };
}

const walled = rows((k) => (k > 60 && k < 64 ? '......' : '').padStart(66, '#').padEnd(128, '#'));
const stalk = (length) => games.hackenbush.parse('lrr'.repeat(length / 3));

const QUICK = {
  'a sum with large nimbers, and back'() {
    const [g, z] = [two.parse('{^4|^*18}'), two.parse('v3*16')];
    assert.equal(two.subtract(two.add(g, z), z), g);
  },
  'heating *200': () => two.heat(two.nimber(200), two.number(1)),
  '1000 copies of ^<2>': () => two.parse('1000·^<2>'),
  'Domineering 1x1000': () =>
    assert.equal(
      two.evaluate(games.domineering, games.domineering.parse('1x1000')),
      two.number(-500),
    ),
  'Domineering 1x1x1000': () =>
    many.evaluate(
      many.coalition(3, [1]),
      rulesets.domineering(3),
      rulesets.domineering(3).parse('1x1x1000'),
    ),
  'the value of the form *1000': () =>
    assert.equal(two.toValue(forms.parse('*1000')), two.nimber(1000)),
  'printing and asking day 3': () =>
    assert.ok(String(many.formsBornBy(3, 3)) && many.formsBornBy(3, 3).has(many.zero(3))),
  '3x6 inside 128x128': () => two.evaluate(games.domineering, games.domineering.parse(walled)),
  'a Hackenbush stalk of 15,000': () => two.evaluate(games.hackenbush, stalk(15_000)),
};

const [THREE, kayles] = [many.coalition(3, [1]), rulesets.kayles(3)];
const HOPELESS = {
  'a mixed stalk of 3,000': () =>
    two.evaluate(games.hackenbush, games.hackenbush.parse('ler'.repeat(1000))),
  '1000 copies of Tiny(1)': () => two.parse('1000·Tiny(1)'),
  'the canonical form of Cutcake 128x128': () => many.evaluate(C, games.cutcake, [[128, 128]]),
  'the canonical form of Kayles 500': () => many.evaluate(THREE, kayles, [500]),
  'who wins Kayles 500 without its quotient': () =>
    many.winsFrom(THREE, { ...kayles, key: String, isChecked: false }, [500], 1),
};

export const jobs = {
  'hopeless questions': {
    run() {
      for (const [name, work] of Object.entries(HOPELESS)) {
        const [end, time] = timed(() => ending(work));
        figure(`${name}, ${end}`, time, 's', { most: 10 });
        many.releaseMemory();
      }
    },
  },
  'small questions with large numbers': {
    run() {
      for (const [name, work] of Object.entries(QUICK)) {
        figure(name, timed(work)[1], 's', { most: 2.5 });
        many.releaseMemory();
      }
    },
  },
  ...Object.fromEntries(
    Object.entries(LARGEST).flatMap(([name, texts]) =>
      Object.entries(texts).map(([shape, text]) => [
        `largest ${name}: ${shape}`,
        largest(name, text),
      ]),
    ),
  ),
};
