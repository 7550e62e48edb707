// Canonical forms of stoppers, after Siegel's "New results in loopy games". They are interned, so
// equal stoppers are one object.
import { maximal } from '@coalition-games/core/internal/support';
import { add, negate } from '../values/group.js';
import { Value, value } from '../values/value.js';
import { StopperOrder } from './order.js';
import {
  componentsOf,
  draftsFrom,
  isDraft,
  type Slots,
  slotsOf,
  type Term,
  Vertex,
} from './vertex.js';

const ids = new WeakMap<Term, number>();
let lastId = 0;
export const idOf = (term: Term): number => ids.get(term) ?? (ids.set(term, ++lastId), lastId);

/** Canonical vertices by `keyOf` their options, and those on cycles also by `outlineOf`. */
const table = new Map<string, WeakRef<Vertex>[]>();
const graves = new FinalizationRegistry<string>((key) => {
  const living = table.get(key)?.filter((ref) => ref.deref()) ?? [];
  if (living.length > 0) table.set(key, living);
  else table.delete(key);
});

const lookUp = (key: string): Vertex[] =>
  (table.get(key) ?? []).flatMap((ref) => ref.deref() ?? []);

function register(key: string, vertex: Vertex): void {
  table.set(key, [...(table.get(key) ?? []), new WeakRef(vertex)]);
  graves.register(vertex, key);
}

const keyOf = (slots: Slots): string =>
  slots.map((options) => options.map(idOf).sort().join()).join('|');

/** The finite followers within a few moves. Equal canonical forms have the same outline. */
function outlineOf(term: Term, depth = 2): string {
  if (term instanceof Value) return String(idOf(term));
  const slots = depth === 0 ? [] : term.slots;
  return `{${slots
    .map((options) =>
      options
        .map((next) => outlineOf(next, depth - 1))
        .sort()
        .join(),
    )
    .join('|')}}`;
}

/** Interns drafts in which no option is dominated or reversible. It adds each draft's form to `forms`. */
function intern(root: Term, order: StopperOrder, forms: Map<Term, Term>): Term {
  const formOf = (term: Term): Term => forms.get(term) ?? term;
  const resolved = ({ slots }: Vertex): Slots => slots.map((options) => options.map(formOf));
  for (const component of forms.has(root) ? [] : componentsOf(root)) {
    if (forms.has(component[0]!)) continue;
    for (const draft of component) draft.slots = resolved(draft);
    const { slots } = component[0]!;
    if (slots.flat().every((option) => option instanceof Value)) {
      forms.set(component[0]!, value(slots[0] as Value[], slots[1] as Value[]));
      continue;
    }
    const isCycle = slots.flat().some(isDraft);
    const fresh = new Map<Vertex, string>();
    for (const draft of component) {
      const key = isCycle ? outlineOf(draft) : keyOf(slots);
      const alike = [
        ...lookUp(key),
        ...[...fresh.keys()].filter((other) => fresh.get(other) === key),
      ];
      const equal = alike.find(
        (other) => !isCycle || (order.geq(draft, other) && order.geq(other, draft)),
      );
      forms.set(draft, equal ?? draft);
      if (!equal) fresh.set(draft, key);
    }
    for (const [vertex, key] of fresh) {
      vertex.slots = resolved(vertex);
      vertex.isCanonical = true;
      register(keyOf(vertex.slots), vertex);
      if (isCycle) register(key, vertex);
    }
  }
  return formOf(root);
}

/** The canonical form of each of some drafts. Together they must be a stopper, with no other draft below them. */
export function canonicalForms(drafts: readonly Vertex[], order: StopperOrder): Term[] {
  const simplified = new Map<Term, Slots>();
  const optionsOf = (term: Term): Slots => simplified.get(term) ?? slotsOf(term);
  for (const draft of drafts) {
    const slots = draft.slots.map((given, side) => {
      const isAsGood = (a: Term, b: Term): boolean =>
        side === 0 ? order.geq(a, b) : order.geq(b, a);
      const [options, kept] = [new Set(given), [] as Term[]];
      for (const option of options) {
        const reversal = optionsOf(option)[1 - side]!.find((reply) => isAsGood(draft, reply));
        if (!reversal) kept.push(option);
        else for (const next of optionsOf(reversal)[side]!) options.add(next);
      }
      return maximal(kept, (a, b) => isAsGood(b, a));
    });
    simplified.set(draft, slots);
  }
  const copies = draftsFrom<Term>(drafts, optionsOf, (term) => (isDraft(term) ? undefined : term));
  const forms = new Map<Term, Term>();
  return drafts.map((draft) => intern(copies.get(draft)!, order, forms));
}

/** Changes each finite follower and each list of slots, in a way that keeps a canonical form canonical. */
function mapped(
  root: Term,
  ofLeaf: (leaf: Value) => Value,
  ofSlots: (slots: Slots) => Slots,
): Term {
  const copies = draftsFrom(
    [root],
    (term) => ofSlots(slotsOf(term)),
    (term) => (term instanceof Value ? ofLeaf(term) : undefined),
  );
  const [order, forms] = [new StopperOrder(), new Map<Term, Term>()];
  for (const [term, copy] of copies) if (!isDraft(term)) intern(copy, order, forms);
  for (const copy of copies.values())
    if (isDraft(copy))
      copy.slots = copy.slots.map((options) => options.map((next) => forms.get(next) ?? next));
  return forms.get(copies.get(root)!) ?? copies.get(root)!;
}

export function negated(term: Term): Term {
  return mapped(term, negate, (slots) => slots.toReversed());
}

/** A canonical stopper plus a number. By the number translation theorem, that adds it to each option. */
export function translated(stopper: Term, number: Value): Term {
  return mapped(
    stopper,
    (leaf) => add(leaf, number),
    (slots) => slots,
  );
}
