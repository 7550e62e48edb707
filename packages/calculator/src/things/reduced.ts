// A canonical form is not the position, so whatever is made from one remembers what it is good for.
import { Game } from '@coalition-games/core';
import type { Purpose } from '../context.js';
import { Position } from './position.js';
import { isList, Construction, Reduced, Table, type Thing } from './thing.js';

function distinct(purposes: readonly Purpose[]): Purpose[] {
  return [...new Map(purposes.map((purpose) => [JSON.stringify(purpose), purpose])).values()];
}

/** The things as they are without their purposes, and those. */
export function bare(things: readonly Thing[]): [Thing[], Purpose[]] {
  const purposes: Purpose[] = [];
  const stripped = (thing: Thing): Thing => {
    if (!(thing instanceof Reduced)) return isList(thing) ? thing.map(stripped) : thing;
    purposes.push(...thing.purposes);
    return thing.thing;
  };
  return [things.map(stripped), distinct(purposes)];
}

export function reduced(thing: Thing, purposes: readonly Purpose[]): Thing {
  if (purposes.length === 0) return thing;
  const each = (things: readonly Thing[]): Thing[] => things.map((one) => reduced(one, purposes));
  if (thing instanceof Reduced)
    return new Reduced(thing.thing, distinct([...thing.purposes, ...purposes]));
  if (thing instanceof Game || thing instanceof Position || thing instanceof Construction)
    return new Reduced(thing, purposes);
  if (thing instanceof Table) return new Table(thing.heading, thing.rows.map(each), thing.layout);
  return isList(thing) ? each(thing) : thing;
}
