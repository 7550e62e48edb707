// The stoppers that have names.
import { add } from '../values/group.js';
import { nimber } from '../values/numbers.js';
import { onsideOf } from './sidling.js';
import { negated } from './stoppers.js';
import { upsumOf } from './sum.js';
import { type Slots, type Term, Vertex } from './vertex.js';

/** `pass` stands for the vertex itself. */
function loop(slotsWith: (pass: Term) => Slots): Term {
  const vertex = new Vertex();
  vertex.slots = slotsWith(vertex);
  return onsideOf(vertex);
}

function makeNames(): Map<string, Term> {
  const [zero, star] = [add(), nimber(1)];
  const on = loop((pass) => [[pass], []]);
  const upon = loop((pass) => [[pass], [star]]);
  const upPower = loop(() => [[zero], [loop((pass) => [[zero], [zero, pass]])]]);
  const withNegatives: [string, string, Term][] = [
    ['on', 'off', on],
    ['+-on', '+-on', loop(() => [[on], [negated(on)]])],
    ['Tiny(on)', 'Miny(on)', loop(() => [[zero], [loop(() => [[zero], [negated(on)]])]])],
    ['over', 'under', loop((pass) => [[zero], [pass]])],
    ['^[on]', 'v[on]', upon],
    ['^[on]*', 'v[on]*', upsumOf(upon, star)],
    ['^<on>', 'v<on>', upPower],
    ['^<on>*', 'v<on>*', upsumOf(upPower, star)],
    ['upon', 'downon', upon],
  ];
  return new Map(
    withNegatives.flatMap(([name, opposite, term]) => [
      [name, term],
      [opposite, negated(term)],
    ]),
  );
}

let names: Map<string, Term> | undefined;

/** Of two names for one stopper, the first is the one to print. */
export const namedStoppers = (): ReadonlyMap<string, Term> => (names ??= makeNames());
