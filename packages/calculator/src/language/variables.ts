import { GameError } from '@coalition-games/core';
import { isConstant } from './constants.js';
import type { Context } from '../context.js';
import { read, type Stored, stored } from '../storage.js';
import type { Thing } from '../things/thing.js';

/** One that cannot be stored is an error only where it is needed. */
function storedOrLost(name: string, thing: Thing): Stored {
  try {
    return stored(thing);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { lost: `the variable ${name} cannot be kept: ${error.message}` };
  }
}

/** A variable may be held as it is saved. It is then made anew when it is used, by the rules of that time. */
export class Variables {
  private readonly held = new Map<string, { thing: Thing } | { stored: Stored }>();
  private readonly changed = new Set<string>();

  get names(): string[] {
    return [...this];
  }

  [Symbol.iterator](): Iterator<string> {
    return this.held.keys();
  }

  get(name: string, context: Context): Thing | undefined {
    const held = this.held.get(name);
    if (!held || 'thing' in held) return held?.thing;
    const thing = read(held.stored, context);
    this.held.set(name, { thing });
    return thing;
  }

  set(name: string, thing: Thing): void {
    if (isConstant(name)) throw new GameError(`${name} is a constant; choose another name`);
    this.held.set(name, { thing });
    this.changed.add(name);
  }

  remove(name: string): void {
    this.held.delete(name);
    this.changed.delete(name);
  }

  setStored(variables: Readonly<Record<string, Stored>>): void {
    for (const [name, data] of Object.entries(variables)) this.held.set(name, { stored: data });
  }

  stored(names: Iterable<string> = this.held.keys()): Record<string, Stored> {
    return Object.fromEntries(
      Array.from(names, (name) => {
        const held = this.held.get(name)!;
        return [name, 'thing' in held ? storedOrLost(name, held.thing) : held.stored];
      }),
    );
  }

  /** For a file, which must hold every variable. */
  storedWhole(): Record<string, Stored> {
    const all = this.stored();
    for (const data of Object.values(all))
      if (typeof data === 'object' && 'lost' in data) throw new GameError(`save: ${data.lost}`);
    return all;
  }

  /** Those that have been set since the last call. */
  takeChanges(): Record<string, Stored> {
    const changes = this.stored(this.changed);
    this.changed.clear();
    return changes;
  }

  renewPositionsOf(ruleset: string): void {
    for (const [name, data] of Object.entries(this.stored()))
      if (
        JSON.stringify(data).includes(`"call":${JSON.stringify(ruleset)}`) ||
        (typeof data === 'object' &&
          'lost' in data &&
          data.lost.includes(`position of ${ruleset} `))
      )
        this.held.set(name, { stored: data });
  }
}
