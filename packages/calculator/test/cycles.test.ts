import { run } from './harness.js';

test.each(['outcome(on)', 'wins(on, Left)', 'on > 1', 'over <= on', 'dud == dud'])(
  '%s is refused outside normal play',
  async (text) => {
    for (const convention of ['stuck-wins', 'podium'])
      expect(await run(`convention ${convention}; ${text}`).catch(String)).toMatch(
        /only under stuck-loses/,
      );
  },
);
