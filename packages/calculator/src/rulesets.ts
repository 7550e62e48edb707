// The rulesets that positions are read by: the built-in ones, and the user's own.
import { GameError, type Ruleset } from '@coalition-games/core';
import { type Rules, rulesOf, summand } from '@coalition-games/core/internal/search';
import { findGame } from '@coalition-games/rulesets';
import { takeAndBreak } from '@coalition-games/rulesets/games';
import { Position } from './things/position.js';

/** A ruleset that can read and write its positions. */
export interface TextRuleset extends Ruleset<unknown> {
  parse(text: string): unknown;
  format(position: unknown): string;
}

export interface RulesetMaker {
  (players: number): TextRuleset;
  /** Changes whenever the files of its module do. */
  readonly version?: string | undefined;
}

/** Where a thread can load one of the user's rulesets from. */
export interface ModuleSource {
  readonly path: string;
  readonly version?: string | undefined;
}

export class Rulesets {
  readonly sources = new Map<string, ModuleSource>();
  private readonly own = new Map<string, RulesetMaker>();
  /** The judge knows a game by its rules, so each is compiled once. */
  private readonly compiled = new Map<string, readonly [TextRuleset, Rules<unknown>]>();

  has(name: string): boolean {
    return this.own.has(name);
  }

  set(name: string, path: string, make: RulesetMaker): void {
    for (const key of this.compiled.keys())
      if (key.startsWith(`[[${JSON.stringify(name)}`)) this.compiled.delete(key);
    this.own.set(name, make);
    this.sources.set(name, { path, version: make.version });
  }

  /** Takes up another thread's ruleset. One that no longer loads, or has been edited, fails where it is used. */
  async resume(
    name: string,
    source: ModuleSource,
    load: (path: string) => Promise<RulesetMaker>,
  ): Promise<void> {
    const failing = (cause: string) => (): never => {
      throw new GameError(`${cause}; give the command "ruleset ${name} …" again`);
    };
    const make = await load(source.path).then(
      (loaded) =>
        loaded.version === source.version ? loaded : failing(`${source.path} has been edited`),
      (error: unknown) => failing((error as Error).message),
    );
    this.set(name, source.path, make);
    this.sources.set(name, source);
  }

  /** `maker` is the name of the game's function, and any arguments before the position. */
  read(maker: readonly string[], players: number, text: string): Position {
    const [[name = '', code], key] = [maker, JSON.stringify([maker, players])];
    if (!this.compiled.has(key)) {
      const made =
        this.own.get(name)?.(players) ??
        (code === undefined ? findGame(name)!.rulesFor(players) : takeAndBreak(code, players));
      this.compiled.set(key, [made, rulesOf(name, made)]);
    }
    const [ruleset, rules] = this.compiled.get(key)!;
    const position = ruleset.parse(text);
    return new Position([
      { ...summand(rules, position), origin: { maker, ruleset, text, position } },
    ]);
  }
}
