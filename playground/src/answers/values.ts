import { Answerer, type AnyValue, readValue } from '@coalition-games/calculator';
import type { SearchOptions } from '@coalition-games/core';
import { findGame } from '@coalition-games/rulesets';
import { Value } from '@coalition-games/twoplayer';
import { drawThermograph, toTikz } from '@coalition-games/twoplayer/draw';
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

function valueOf(answerer: Answerer, game: string, text: string): AnyValue {
  if (!findGame(game)) return readValue(text);
  return answerer.ask('evaluate', [answerer.rulesets.read([game], 2, text)]) as AnyValue;
}

export function* valueAnswers(state: State, search: SearchOptions): Generator<Answer> {
  const answerer = new Answerer(search);
  const g = read(state, 'text', (text) => valueOf(answerer, state.rules, text));
  const rows = Object.entries(answerer.factsOf(g)).flatMap(([name, fact]) => {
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
