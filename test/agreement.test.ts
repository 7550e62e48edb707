// Every way to ask gives the answer of plain play.
import * as many from '@coalition-games/nplayer';
import { arbitraryGame } from '@coalition-games/nplayer/arbitraries';
import { CONVENTIONS } from '@coalition-games/nplayer/internal/judge';
import { catalogue } from '@coalition-games/rulesets';
import * as two from '@coalition-games/twoplayer';
import fc from 'fast-check';
import { run } from '../packages/calculator/test/harness.js';
import { cli } from '../packages/cli/test/harness.js';
import { positionTexts } from '../packages/rulesets/test/positions.js';
import { boardAnswers } from '../playground/src/answers/board.js';
import { worksheetAnswers } from '../playground/src/answers/worksheet.js';
import { play, sum, treeOf } from './reference/cincotti.js';
import { winsUnder } from './reference/exact.js';

const gamesFor = (players: number) =>
  catalogue.filter(({ isForTwo, hasCycles }) => !hasCycles && (players === 2 || !isForTwo));
const questions = (players: number) =>
  fc.record({
    C: fc.constantFrom(...many.coalitions(players)),
    first: fc.integer({ min: 1, max: players }),
  });

describe.each([2, 3])('for %i players', (players) => {
  const texts = positionTexts(players);
  const textsOf = (name: string) => texts[name].filter((text) => text !== '');

  test.each(gamesFor(players).map((game) => [game.name, game] as const))(
    'the library and all front ends agree with plain play on %s',
    async (name, game) => {
      const rules = game.rulesFor(players);
      const property = fc.asyncProperty(
        textsOf(name),
        questions(players),
        async (text, { C, first }) => {
          const position = rules.parse(text);
          const tree = play(rules, position);
          const members = C.members.join();
          for (const convention of CONVENTIONS) {
            const wins = winsUnder(convention, C.members, tree, first);
            const isOwn = C.members.has(first);
            const winning = [
              ...new Map(
                [...rules.moves(position, first)].map((move) => [
                  rules.key(move),
                  rules.format(move),
                ]),
              ).values(),
            ].filter(
              (move) =>
                winsUnder(
                  convention,
                  C.members,
                  play(rules, rules.parse(move)),
                  (first % players) + 1,
                ) === isOwn,
            );
            const solver = many.solver(rules, { convention });
            expect(solver.wins(C, position, first)).toBe(wins);
            expect([...solver.winningMoves(C, position, first).map(rules.format)]).toEqual(winning);
            if (players === 2)
              expect(two.solver(rules, { convention }).wins(position, first)).toBe(wins === isOwn);

            const flags = `-n ${players} -c ${members} --first ${first} --convention ${convention} --json`;
            const [row] = JSON.parse((await cli(['play', name, ...flags.split(' ')], text)).out);
            expect([row.wins, row.winningMoves]).toEqual([wins, winning]);

            const asked = `players ${players}; coalition ${members}; convention ${convention}; b = ${name}("${text}")`;
            expect(await run(`${asked}; wins(b, ${first}); count(winningMoves(b, ${first}))`)).toBe(
              `${wins}\n${winning.length}`,
            );

            const state: any = {
              game: name,
              players: `${players}`,
              board: text,
              side: members,
              convention,
              first: `${first}`,
              played: '',
              mode: 'play',
            };
            // The solver opens unless it is the user's turn, so the user takes the starter's side.
            const side = (isOwn ? C : many.complement(C)).members.join();
            const [, { sections }] = boardAnswers({ ...state, side }, {});
            const { mover, result } = sections[0].turn!;
            if (mover === first && result === undefined)
              expect(sections[1].moves!.filter((move) => move.isBest).length).toBe(winning.length);
            else if (result !== undefined) expect(result).toBe(wins === isOwn);
            // Only under elimination does play go on without a starter who is stuck.
            else expect(convention).toBe('elimination');
          }
        },
      );
      await fc.assert(property, { numRuns: 4 });
    },
  );

  test('sums of positions of any games, and of a form, are played as their whole trees', async () => {
    const board = fc
      .constantFrom(...gamesFor(players))
      .chain(({ name, rulesFor }) =>
        textsOf(name).map((text) => ({
          typed: `${name}("${text}")`,
          tree: play(rulesFor(players), rulesFor(players).parse(text)),
        })),
      )
      .filter(({ tree }) => tree.slots.flat().length <= 8);
    const form = arbitraryGame({ players, maxBirthday: 2 }).map((x) => ({
      typed: many.format(x),
      tree: treeOf(x),
    }));
    const property = fc.asyncProperty(
      board,
      fc.oneof(board, form),
      questions(players),
      async (a, b, { C, first }) => {
        const lines = CONVENTIONS.map(
          (convention) => `convention ${convention}; wins(s, ${first})`,
        );
        const sheet = [
          `players ${players}; coalition ${C.members.join()}; s = ${a.typed} + ${b.typed}`,
          ...lines,
        ].join('\n');
        const expected = CONVENTIONS.map(
          (convention) => `${winsUnder(convention, C.members, sum(a.tree, b.tree), first)}`,
        );
        const shown: string[] = [];
        for await (const message of worksheetAnswers({ sheet } as any, {}))
          if ('line' in message) shown.push((message.line.shown as any).text);
        expect(shown).toEqual(expected);
        expect((await cli(['run', '-'], sheet)).out).toBe(`${expected.join('\n')}\n`);
      },
    );
    await fc.assert(property, { numRuns: 80 });
  });
});
