// Wrong answers hide where features meet, so one question is asked through each of them.
import { Session } from '@coalition-games/calculator';
import { CONVENTIONS } from '@coalition-games/nplayer/internal/judge';
import fc from 'fast-check';
import { inThreads, onDisk, run } from './harness.js';

const SUBJECTS = [
  'kayles("5")',
  'nim("1 2") + kayles("3")',
  'clobber("2x3")',
  'take("7")',
  'take("4") + *',
  '*2',
  'over',
  'foxAndGeese("o.|..")',
];
const QUESTIONS = ['wins(#, 1)', 'count(winningMoves(#, 2))', '# <= 0', 'birthday(canonical(#))'];

const cases = fc.record({
  start: fc.constantFrom('values', 'players 2; coalition 1', 'players 3; coalition 1,3'),
  convention: fc.constantFrom(...CONVENTIONS, 'podium'),
  subject: fc.constantFrom(...SUBJECTS),
  question: fc.constantFrom(...QUESTIONS),
});

test('a question has one answer, or one refusal, in a variable, a table, a thread and saved work', async () => {
  let answered = 0;
  const property = fc.asyncProperty(cases, async ({ start, convention, subject, question }) => {
    const host = onDisk();
    const lastCell = (work: Promise<string>) =>
      work.then(
        (out) => out.split(/\s+/).at(-1),
        () => 'refused',
      );
    const begin = `ruleset take take.mjs\n${start}\n`;
    const ask = (text: string) => lastCell(run(`${begin}${text}`, new Session(host)));
    const ofX = question.replace('#', 'x');
    const [made, set] = [`x = ${subject}`, `convention ${convention}`];
    const direct = await ask(`${set}; ${question.replace('#', `(${subject})`)}`);
    answered += Number(direct !== 'refused');
    const isSaved = (await ask(`${made}; ${set}\nsave work.json`)) !== 'refused';
    expect([
      await ask(`${made}; ${set}; ${ofX}`),
      await ask(`${made}; table(${ofX}, convention = ["${convention}"])`),
      await lastCell(inThreads(`${begin}${made}; ${set}; table(${ofX}, k = 1..4)`, host)),
      isSaved ? await ask(`load work.json\n${ofX}`) : 'refused',
    ]).toEqual([direct, direct, direct, direct]);
  });
  await fc.assert(property, { numRuns: 150 });
  expect(answered).toBeGreaterThan(60);
});
