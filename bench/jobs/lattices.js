import assert from 'node:assert/strict';
import { bornBy, coalition, formsBornBy, leq, zero } from '@coalition-games/nplayer';
import * as two from '@coalition-games/twoplayer';
import { figure, peakMemory, timed } from '../measure.js';

const forPlayers = (players, day) => bornBy(coalition(players, [1]), day);

function within(most, work) {
  return {
    run() {
      figure('time', timed(work)[1], 's', { most });
      peakMemory(1024);
    },
  };
}

/** How often the truth lies within two standard errors. The Dedekind numbers are from OEIS A000372. */
function calibration(lattice, log10) {
  return {
    slow: true,
    async run() {
      const scores = [];
      for (let seed = 1; seed <= 100; seed++) {
        const estimate = await lattice.estimateSize({ seed, effort: 0.25 });
        scores.push((estimate.log10 - log10) / estimate.standardError);
      }
      figure(
        'within two standard errors',
        scores.filter((z) => Math.abs(z) <= 2).length,
        'of 100',
        { least: 89 },
      );
      figure('mean error', scores.reduce((a, b) => a + b) / scores.length, 'standard errors');
    },
  };
}

export const jobs = {
  'day 3 with levels and covers': within(1, () => {
    const day3 = two.bornBy(3);
    assert.equal(day3.levels().length, 45);
    assert.equal([...day3].flatMap((g) => [...day3.upperCovers(g)]).length, 4662);
  }),
  'the size of G_6[2]': within(10, () => assert.equal(forPlayers(6, 2).count(), 7828354n ** 6n)),
  'a join on day 4': {
    run() {
      const day3 = [...two.bornBy(3)];
      within(0.05, () => two.bornBy(4).join([day3[700], two.nimber(4)])).run();
    },
  },
  'the first game of G_2[3]': within(0.1, () => forPlayers(2, 3)[Symbol.iterator]().next()),
  'past 2^24 games': {
    slow: true,
    run() {
      const [C, z] = [coalition(2, [1]), zero(2)];
      const [count, time] = timed(() =>
        formsBornBy(2, 3)
          .take(2 ** 24 + 1000)
          .count((x) => leq(C, z, x)),
      );
      figure('games that are at least 0', count);
      figure('time', time, 's');
      peakMemory(8192);
    },
  },
  'calibration on day 3': calibration(two.bornBy(3), Math.log10(1474)),
  'calibration on G_2[3]': calibration(forPlayers(2, 3), Math.log10(4717584)),
  'calibration on M(7)': calibration(forPlayers(7, 2), 7 * Math.log10(2414682040998)),
  'calibration on M(8)': calibration(forPlayers(8, 2), 8 * Math.log10(5.613043722868756e22)),
  'calibration on M(9)': calibration(forPlayers(9, 2), 9 * Math.log10(2.863865776682984e41)),
};
