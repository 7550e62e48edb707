// Files as a release wrote them. Every later release must open them, with the same meaning.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as many from '@coalition-games/nplayer';
import * as rules from '@coalition-games/nplayer/rulesets';
import * as two from '@coalition-games/twoplayer';
import * as forms from '@coalition-games/twoplayer/forms';
import * as twoPlayerRules from '@coalition-games/twoplayer/rulesets';

const read = (name: string) => readFileSync(join(__dirname, 'stored', name), 'utf8');
const lines = (name: string) => read(name).trimEnd().split('\n');
const inThreeStyles = <T>(items: T[]) => [...items, ...items, ...items];

const z = many.zero(3);
const one = many.game([z], [], []);
const games = [z, one, many.game([z, one], [], [many.game([], [z], [z])])];
const huge = many.upperBound(many.coalition(3, [1, 2]), 60);

const [zero, star, n] = [two.number(0), two.nimber(1), two.number];
const up = two.value([zero], [star]);
const values = [
  n(-(2n ** 70n)),
  two.add(n(0.375), up, up, up, two.nimber(5000)),
  two.add(two.negate(up), two.negate(up), star),
  two.value([n(2), two.add(n(2), star)], [n(-2), two.add(n(-2), star)]),
  two.value([n(1)], [two.value([n(1)], [n(-1)])]),
  two.value([two.value([n(0.5)], [zero])], [zero]),
  two.value([zero], [two.add(two.negate(up), star)]),
  two.add(two.value([up], [star]), star),
  two.value([two.value([n(3)], [n(2)])], [zero, star]),
];

test('version 1 JSON opens', () => {
  expect([...many.familyFromJSON(read('forms-1.json'))]).toEqual([...games, huge]);
  expect([...two.familyFromJSON(read('values-1.json'))]).toEqual(values);
});

test('text opens, in every style', () => {
  expect(lines('forms-1.txt').map((line) => many.parse(line))).toEqual(inThreeStyles(games));
  expect(lines('values-1.txt').map((line) => two.parse(line))).toEqual(inThreeStyles(values));
  const starStar = forms.form([two.toForm(star)], [two.toForm(star)]);
  expect(lines('left-right-1.txt').map((line) => forms.parse(line))).toEqual(
    inThreeStyles([starStar, two.toForm(up)]),
  );
});

test.each(lines('positions-1.txt'))('the position %s opens', (line) => {
  const [name, players, text, form] = line.split('\t');
  const ruleset =
    players === '2' ? (twoPlayerRules as any)[name] : (rules as any)[name](Number(players));
  expect(many.gameOf(ruleset, ruleset.parse(text))).toBe(many.parse(form));
});
