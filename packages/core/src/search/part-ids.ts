import type { CompiledRules, CompiledSummand } from './sums.js';

/**
 * Gives one number to each part of a sum whose summands have different views. The number is made of
 * the part's place on the stack of its view, and the index of that view.
 */
export class PartIds {
  private readonly count: number;

  constructor(private readonly compiled: readonly CompiledRules[]) {
    this.count = compiled.length;
  }

  of(index: number, at: number): number {
    return at * this.count + index;
  }

  indexOf(id: number): number {
    return this.count === 1 ? 0 : id % this.count;
  }

  compiledOf(id: number): CompiledRules {
    return this.compiled[this.indexOf(id)]!;
  }

  placeOf(id: number): number {
    return this.count === 1 ? id : Math.floor(id / this.count);
  }
}

/** Makes one thing, such as a search with its table, for each set of views that summands have. */
export function perViews<T>(
  make: (compiled: readonly CompiledRules[]) => T,
): (summands: readonly CompiledSummand[]) => T {
  const made = new Map<string, T>();
  return (summands) => {
    const all = [...new Set(summands.map(({ compiled }) => compiled))].sort((a, b) => a.id - b.id);
    const key = all.map(({ id }) => id).join();
    if (!made.has(key)) made.set(key, make(all));
    return made.get(key)!;
  };
}
