import assert from 'node:assert/strict';
import {
  canonicalSum,
  coalition,
  format,
  formsBornBy,
  fromJSON,
  game,
  parse,
  releaseMemory,
  toJSON,
  zero,
} from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import fc from 'fast-check';
import * as reference from '../../temp/reference/cincotti.js';
import { figure, liveMemory, peakMemory, timed } from '../measure.js';

/** A game with about so many followers, whose text is linear in them. */
function wideGame(count) {
  return game(formsBornBy(3, 2).take(count), [], [zero(3)]);
}

const timeStoring = (x) => timed(() => JSON.stringify(toJSON(x)))[1];

export const jobs = {
  'canonical sums of three-player games': {
    run() {
      const C = coalition(3, [1]);
      const games = fc.sample(arbitraryGame({ players: 3, maxBirthday: 3 }), {
        seed: 1,
        numRuns: 4000,
      });
      const late = games.filter((x) => x.birthday === 3);
      const sums = Array.from({ length: 8 }, (_, k) => late.slice(6 * k, 6 * k + 6));
      const T = reference.theory(C.members);
      const trees = sums.map((summands) => summands.map((x) => reference.treeOf(x)));
      const [ours, fast] = timed(() => sums.map((summands) => canonicalSum(C, ...summands)));
      const [theirs, slow] = timed(() =>
        trees.map((summands) => T.canonical(summands.reduce((x, y) => reference.sum(x, y)))),
      );
      theirs.forEach((tree, k) => assert.equal(reference.formOf(tree), ours[k]));
      figure('literal reference', slow, 's', { least: 5 });
      figure('engine', fast, 's');
      figure('ratio', slow / fast, '×', { least: 20 });
    },
  },
  'a million small games': {
    async run() {
      const before = await liveMemory();
      const held = formsBornBy(3, 2).take(1e6).toArray();
      figure('held', (await liveMemory()) - before, 'MB', { most: 400 });
      peakMemory(400);
      held.length = 0;
      releaseMemory();
      figure('left after releaseMemory', (await liveMemory()) - before, 'MB', { most: 5 });
    },
  },
  'reading, storing and loading ten times as much': {
    async run() {
      const measure = async (count) => {
        const [text, json] = [format(wideGame(count)), JSON.stringify(toJSON(wideGame(count)))];
        releaseMemory();
        await liveMemory();
        const read = timed(() => void parse(text))[1];
        const store = timeStoring(parse(text));
        releaseMemory();
        await liveMemory();
        return { read, store, load: timed(() => void fromJSON(json))[1] };
      };
      const bestOfThree = async (count) => {
        const runs = [await measure(count), await measure(count), await measure(count)];
        return Object.fromEntries(
          Object.keys(runs[0]).map((step) => [step, Math.min(...runs.map((run) => run[step]))]),
        );
      };
      const [small, large] = [await bestOfThree(25_000), await bestOfThree(250_000)];
      for (const step of Object.keys(small)) {
        figure(`${step} 250,000 followers`, large[step], 's');
        figure('  against 25,000', large[step] / small[step], '×', { most: 15 });
      }
    },
  },
};
