import { factsOf } from '@coalition-games/calculator';
import type { SearchOptions } from '@coalition-games/core';
import { rulesOf, summand } from '@coalition-games/core/internal/search';
import { findGame } from '@coalition-games/rulesets';
import { parse, Value } from '@coalition-games/twoplayer';
import { drawThermograph, toTikz } from '@coalition-games/twoplayer/draw';
import { ConwayJudge } from '@coalition-games/twoplayer/internal/judge';
import { readAfter, valueWithCycles } from '@coalition-games/twoplayer/internal/loopy';
import type { LoopyValue } from '@coalition-games/twoplayer/loopy';
import type { Answer, Section, State } from '../protocol.js';
import { cell, read } from './shared.js';

const WINNERS: Readonly<Record<string, string>> = {
  L: 'Left',
  R: 'Right',
  N: 'the first player',
  P: 'the second player',
  D: 'nobody: it is a draw',
  NHat: 'Left, by moving first; else it is a draw',
  PHat: 'Left, by moving second; else it is a draw',
  NCheck: 'Right, by moving first; else it is a draw',
  PCheck: 'Right, by moving second; else it is a draw',
};

function valueOf(game: string, text: string, search: SearchOptions): Value | LoopyValue {
  const rules = findGame(game)?.rulesFor(2);
  if (rules)
    return valueWithCycles(new ConwayJudge(search), [
      summand(rulesOf('evaluate', rules), rules.parse(text)),
    ]);
  try {
    return parse(text);
  } catch (error) {
    return readAfter(error, text);
  }
}

export function* valueAnswers(state: State, search: SearchOptions): Generator<Answer> {
  const g = read(state, 'text', (text) => valueOf(state.rules, text, search));
  const rows = Object.entries(factsOf(g)).flatMap(([name, fact]) => {
    if (name === 'outcome') return [['winner', WINNERS[fact as string]!]];
    return fact === null
      ? []
      : [[name.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`), cell(fact)]];
  });
  const sections: Section[] = [{ title: 'Value', table: [['', 'result'], ...rows] }];
  if (g instanceof Value) {
    const svg = drawThermograph(g);
    sections.push({ title: 'Thermograph', pictures: [{ caption: '', svg, tikz: toTikz(svg) }] });
  }
  yield { sections };
}
