import { type Phrase, phraseOf } from '@coalition-games/calculator';
import * as many from '@coalition-games/nplayer';
import * as two from '@coalition-games/twoplayer';
import { toSvg, toTikz } from '@coalition-games/nplayer/draw';
import type { Answer, State } from '../protocol.js';
import { DISPLAY, numbers } from './shared.js';

export function* latticeAnswers(state: State): Generator<Answer> {
  const [day = 2, players] = numbers(state.lattice);
  const lattice: many.Lattice<many.Game | two.Value> = players
    ? many.bornBy(many.coalition(players, [1]), day)
    : two.bornBy(day);
  const named = (x: many.Game | two.Value): Phrase => phraseOf(x, { ...DISPLAY, style: 'unicode' });
  const pictures = [
    { caption: '', svg: toSvg(lattice, { label: (x) => named(x).text }), tikz: toTikz(lattice) },
  ];
  const elements = [...lattice];
  const picked = numbers(state.picked)
    .filter((k) => k < elements.length)
    .slice(-2);
  const diagram = { title: `${elements.length} games`, pictures };
  if (picked.length < 2) {
    yield { sections: [diagram], marks: { picked } };
    return;
  }
  const family = picked.map((k) => elements[k]!);
  const [join, meet] = [lattice.join(family), lattice.meet(family)];
  const table = [['x', 'y', 'join', 'meet'], [...family, join, meet].map(named)];
  const marks = { picked, join: [elements.indexOf(join)], meet: [elements.indexOf(meet)] };
  yield { sections: [diagram, { title: 'Join and meet', table }], marks };
}
