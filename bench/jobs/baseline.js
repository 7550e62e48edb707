// Who wins for three and four players, beside a hand-written C++ program, where there is a compiler.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { coalition, evaluate, solver } from '@coalition-games/nplayer';
import * as rulesets from '@coalition-games/nplayer/rulesets';
import { figure, peakMemory, timed } from '../measure.js';

const HEX = 'players 3; board hex; 1: .|. > #|#; 2: .. > ##; 3: ?.|.? > ?#|#?';
const PODIUM = [[]];
const program = join(import.meta.dirname, '../../temp/baseline');

const rulesOf = (game, players) =>
  game === 'hex' ? rulesets.patternGame(HEX) : rulesets[game](players);

/** The baseline's answers and its seconds, or undefined without a compiler. */
function baseline(game, players, size, sides) {
  const source = join(import.meta.dirname, '../baseline.cpp');
  if (spawnSync('c++', ['-O3', '-march=native', '-std=c++17', source, '-o', program]).status !== 0)
    return undefined;
  const runs = sides.map((side) => {
    const mask = side.reduce((sum, player) => sum + 2 ** (player - 1), 0);
    const args = [game, players, ...size.split('x'), mask].map(String);
    return execFileSync(program, args, { encoding: 'utf8' }).split(' ');
  });
  return [
    runs.map(([answer]) => answer),
    runs.reduce((sum, [, seconds]) => sum + Number(seconds), 0),
  ];
}

function job(game, players, size, sides) {
  const question = sides === PODIUM ? 'the podium' : sides.map((side) => `{${side}}`).join(' ');
  const run = () => {
    const [answers, seconds] = timed(() => {
      const rules = rulesOf(game, players);
      const [{ wins, podium }, start] = [solver(rules), rules.parse(size)];
      const starters = Array.from({ length: players }, (_, k) => k + 1);
      const winsOf = (side) =>
        starters.map((first) => Number(wins(coalition(players, side), start, first))).join('');
      return sides === PODIUM ? [String(podium(start, 1))] : sides.map(winsOf);
    });
    figure('time', seconds, 's');
    peakMemory(2048);
    const [expected, theirs] = baseline(game, players, size, sides) ?? [];
    if (!expected) return;
    assert.deepEqual(answers, expected);
    figure('the baseline', theirs, 's');
    figure('ratio', theirs / seconds, '×', { least: 1 });
  };
  return [`${game} ${size} for ${players}, ${question}`, { run }];
}

export const jobs = Object.fromEntries([
  job('hex', 3, '5x6', [[1], [2], [3]]),
  job('hex', 3, '5x6', PODIUM),
  job('clobber', 4, '4x6', [[1, 3]]),
  job('clobber', 4, '3x8', [[1, 2]]),
  job('clobber', 3, '3x6', PODIUM),
  job('snort', 4, '5x6', [[1, 2]]),
  job('snort', 3, '5x5', PODIUM),
  job('col', 4, '4x5', [[1, 2]]),
  job('col', 3, '4x4', PODIUM),
  [
    'the canonical form of hex 4x6',
    {
      run() {
        const rules = rulesOf('hex');
        figure('time', timed(() => evaluate(coalition(3, [1]), rules, rules.parse('4x6')))[1], 's');
        peakMemory(2048);
      },
    },
  ],
]);
